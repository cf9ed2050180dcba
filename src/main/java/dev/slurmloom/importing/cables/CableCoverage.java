package dev.slurmloom.importing.cables;

import java.util.Set;

/**
 * How much of a fabric an input has seen, and so what it means that a cable is not in it.
 *
 * @param asked the devices that have said what each of their ports leads to
 * @param nameless the adapters that name no host
 */
public record CableCoverage(Set<String> asked, Set<String> nameless, boolean isCutShort) {
  /**
   * Whether the input is a written list, which is meant to hold every cable, and not what devices
   * reported.
   */
  public boolean isList() {
    return asked.isEmpty() && !isCutShort;
  }
}
