package dev.slurmloom.diagram.cabling;

import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.Words;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The short phrases of the Cabling view. A bundle is all the cables between two devices. */
final class Captions {
  private Captions() {}

  /** Those that are not empty, with dots between them. */
  static String joined(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
  }

  /** Such as "2 × 400G", or "2 cables" where a speed is not known. */
  static String total(Collection<List<Cable>> bundles) {
    return counted(Words.number(bundles.stream().mapToInt(List::size).sum()), bundles);
  }

  /** What one bundle has, such as "2 × 400G" or "1–3 cables". */
  static String each(Collection<List<Cable>> bundles) {
    int usual = CableMesh.usual(bundles);
    return counted(
        usual > 0 ? String.valueOf(usual) : range(bundles.stream().mapToInt(List::size)), bundles);
  }

  /** Such as "2 pairs differ"; empty if none does, or if no count is usual. */
  static String odd(Collection<List<Cable>> bundles) {
    int usual = CableMesh.usual(bundles);
    long odd = usual == 0 ? 0 : bundles.stream().filter(cables -> cables.size() != usual).count();
    return odd == 0 ? "" : Words.count(odd, "pair") + (odd == 1 ? " differs" : " differ");
  }

  static String counted(String count, Collection<List<Cable>> bundles) {
    DoubleSummaryStatistics speeds =
        bundles.stream().flatMap(List::stream).mapToDouble(Cable::gbps).summaryStatistics();
    if (speeds.getCount() == 0 || speeds.getMin() == 0) {
      return count + (count.equals("1") ? " cable" : " cables");
    }
    return count
        + " × "
        + (speeds.getMin() < speeds.getMax() ? CableCells.written(speeds.getMin()) + "–" : "")
        + CableCells.speedLabel(speeds.getMax());
  }

  static String range(IntStream counts) {
    IntSummaryStatistics all = counts.summaryStatistics();
    return all.getMin() + (all.getMin() < all.getMax() ? "–" + all.getMax() : "");
  }

  /** The worst oversubscription among some switches. */
  static String ratio(Network network, List<String> switches) {
    DoubleSummaryStatistics ratios =
        switches.stream()
            .flatMapToDouble(device -> NetworkFigures.of(network).oversubscription(device).stream())
            .summaryStatistics();
    return ratios.getCount() == 0
        ? ""
        : (ratios.getMax() - ratios.getMin() > 0.005 ? "up to " : "")
            + NetworkFigures.ratioLabel(ratios.getMax()).replace(" ", "");
  }

  static String percent(double share) {
    return (int) (share * 100 + 1e-6) + "%";
  }
}
