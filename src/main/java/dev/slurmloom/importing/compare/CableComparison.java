package dev.slurmloom.importing.compare;

import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.LastDump;
import dev.slurmloom.text.Words;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The cables of a design against those of a dump or any other cable input, port by port.
 *
 * @param networks those of the design that the dump shows
 * @param asPlanned how many of their cables were found in place, at their speed
 * @param notCompared those of their cables of which the dump says too little
 * @param remarks what was assumed, and what could not be matched or compared, in sentences
 * @param isWhole false if the dump is cut short of some cables, or shows none of the networks that
 *     it could
 */
public record CableComparison(
    List<String> networks,
    int asPlanned,
    List<CableDifference> differences,
    Set<Cable> notCompared,
    List<String> remarks,
    boolean isWhole) {
  public static CableComparison of(Cabling plan, ImportedCables dump) {
    return new PlanAgainstDump(plan, dump).comparison();
  }

  /** A slow link is in its place, and does not count. */
  public boolean agrees() {
    return isWhole && differences.stream().allMatch(CableDifference.Slow.class::isInstance);
  }

  /** One line with no full stop. */
  public String summary() {
    if (networks.isEmpty()) {
      return "No cable was compared: the dump shows no network of the design";
    }
    String of = " of " + String.join(" and ", networks);
    if (differences.isEmpty() && notCompared.isEmpty()) {
      return "All " + Words.count(asPlanned, "cable") + of + " are as planned";
    }
    String kinds =
        differences.stream()
            .collect(
                Collectors.groupingBy(
                    CableComparison::noun, LinkedHashMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(kind -> Words.count(kind.getValue(), kind.getKey()) + ", ")
            .collect(Collectors.joining());
    return "The cables"
        + of
        + ": "
        + kinds
        + Words.number(asPlanned)
        + " as planned"
        + (notCompared.isEmpty() ? "" : ", " + Words.number(notCompared.size()) + " not compared");
  }

  public LastDump asLastDump(String source) {
    return new LastDump(source, new LinkedHashSet<>(networks), differences, notCompared, remarks);
  }

  private static String noun(CableDifference difference) {
    return switch (difference) {
      case CableDifference.Swapped _ -> "swap";
      case CableDifference.Moved _ -> "moved cable";
      case CableDifference.Missing _ -> "missing cable";
      case CableDifference.Extra _ -> "extra cable";
      case CableDifference.Slow _ -> "slow link";
    };
  }
}
