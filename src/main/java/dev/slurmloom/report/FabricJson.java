package dev.slurmloom.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.cabling.BillOfMaterials;
import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.analysis.cabling.SinglePoints;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Network;
import dev.slurmloom.syntax.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The JSON of the command {@code fabric}. Scripts depend on these names. */
final class FabricJson {
  record Result(
      int schemaVersion,
      List<NetworkEntry> networks,
      int largestJob,
      BillOfMaterials billOfMaterials) {}

  record NetworkEntry(
      String name,
      String kind,
      int hosts,
      int switches,
      int cables,
      String cutOff,
      String degraded,
      int largestJob,
      int rails,
      @Nullable Integer freePorts,
      int longestPath,
      List<TierEntry> tiers,
      List<LeafEntry> leaves,
      List<PointEntry> singlePoints,
      String hostsOnOneCable) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record TierEntry(
      int tier,
      int switches,
      int cablesDown,
      @Nullable Double oversubscription,
      @Nullable Integer cablesAcross,
      @Nullable Double bandwidthLeft) {}

  record LeafEntry(String name, double oversubscription) {}

  /** A switch, or with a port the cable in it. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record PointEntry(String device, @Nullable String port, String cutOff) {}

  private FabricJson() {}

  static String of(Analysis analysis, List<NetworkFailure> failures) {
    return Json.write(
        new Result(
            1,
            failures.stream().map(failure -> network(analysis, failure)).toList(),
            NetworkFailure.largestJob(analysis, failures),
            BillOfMaterials.of(
                analysis.cluster().cabling(),
                failures.stream().map(NetworkFailure::network).toList())));
  }

  private static NetworkEntry network(Analysis analysis, NetworkFailure failure) {
    Network network = failure.network();
    NetworkFigures figures = NetworkFigures.of(network);
    SinglePoints points = SinglePoints.of(network);
    Map<Integer, Double> left = new HashMap<>();
    for (NetworkFailure.TierLoss loss : failure.losses()) {
      left.put(loss.tier(), rounded(loss.left().amount() / loss.whole().amount()));
    }
    return new NetworkEntry(
        network.name(),
        network.kind(),
        network.hosts().size(),
        network.switches().size(),
        network.cables().size(),
        Hostlist.fold(failure.cutOff()),
        Hostlist.fold(failure.degraded()),
        failure.largestJob(analysis),
        Rails.of(network).names().size(),
        figures.freePorts().stream().boxed().findAny().orElse(null),
        figures.longestPath(),
        figures.tiers().stream().map(tier -> tier(tier, left.get(tier.tier()))).toList(),
        figures.leaves().stream()
            .map(leaf -> new LeafEntry(leaf.device(), rounded(leaf.ratio())))
            .toList(),
        points(points),
        Hostlist.fold(points.hostsOnOneCable()));
  }

  private static TierEntry tier(NetworkFigures.Tier tier, @Nullable Double bandwidthLeft) {
    OptionalDouble ratio = tier.oversubscription();
    return new TierEntry(
        tier.tier(),
        tier.switches(),
        tier.cablesDown(),
        ratio.isEmpty() ? null : rounded(ratio.getAsDouble()),
        tier.cablesAcross() == 0 ? null : tier.cablesAcross(),
        bandwidthLeft);
  }

  private static List<PointEntry> points(SinglePoints points) {
    List<PointEntry> entries = new ArrayList<>();
    for (SinglePoints.Point<String> point : points.switches()) {
      entries.add(new PointEntry(point.part(), null, Hostlist.fold(point.cutOff())));
    }
    for (SinglePoints.Point<Cable> point : points.cables()) {
      CableEnd end = point.part().a();
      entries.add(new PointEntry(end.device(), end.port(), Hostlist.fold(point.cutOff())));
    }
    return entries;
  }

  private static double rounded(double number) {
    return Math.round(number * 10_000) / 10_000.0;
  }
}
