package dev.slurmloom.importing.plan;

import java.util.List;

/**
 * A switch, block or ring to be written: with nodes, or with child switches, never both.
 *
 * @param comment written above it, or empty
 */
public record PlanUnit(String name, List<String> nodes, List<String> children, String comment) {
  public static PlanUnit leaf(String name, List<String> nodes) {
    return new PlanUnit(name, nodes, List.of(), "");
  }

  public static PlanUnit parent(String name, List<String> children) {
    return new PlanUnit(name, List.of(), children, "");
  }

  public PlanUnit commented(String text) {
    return new PlanUnit(
        name,
        nodes,
        children,
        text.replaceAll("[\\p{Cntrl}\\\\\\u0085\\u2028\\u2029]", " ").strip());
  }
}
