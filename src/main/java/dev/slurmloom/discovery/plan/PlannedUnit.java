package dev.slurmloom.discovery.plan;

import java.util.List;

/**
 * A switch, block or ring to be written: with nodes, or with child switches, never both.
 *
 * @param comment written above it, or empty
 */
public record PlannedUnit(String name, List<String> nodes, List<String> children, String comment) {
  public static PlannedUnit leaf(String name, List<String> nodes) {
    return new PlannedUnit(name, nodes, List.of(), "");
  }

  public static PlannedUnit parent(String name, List<String> children) {
    return new PlannedUnit(name, List.of(), children, "");
  }

  public PlannedUnit commented(String text) {
    return new PlannedUnit(
        name,
        nodes,
        children,
        text.replaceAll("[\\p{Cntrl}\\\\\\u0085\\u2028\\u2029]", " ").strip());
  }
}
