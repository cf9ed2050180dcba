package dev.slurmloom.ui.shell;

import dev.slurmloom.analysis.cabling.MissingUplinks;
import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the headline says about one network, in words. */
record CablingFigures(
    HeadlineFigures.Figure switches,
    HeadlineFigures.Figure cables,
    HeadlineFigures.Figure worstLeaf,
    HeadlineFigures.Figure step) {
  /**
   * @param brief whether there is little room
   * @param named whether the figures must say which network they are about
   */
  static CablingFigures of(
      Snapshot snapshot, Fabric fabric, Network network, boolean named, boolean brief) {
    return new CablingFigures(
        switches(network, named),
        cables(network, brief),
        worstLeaf(network, brief),
        step(snapshot, fabric, brief));
  }

  private static HeadlineFigures.Figure switches(Network network, boolean named) {
    String tiers =
        NetworkFigures.of(network).tiers().stream()
            .map(tier -> Words.count(tier.switches(), network.tiers().noun(tier.tier())))
            .collect(Collectors.joining(", "));
    return new HeadlineFigures.Figure(
        Words.count(network.switches().size(), "switch"),
        named || tiers.isEmpty() ? "on " + network.name() : tiers,
        "");
  }

  private static HeadlineFigures.Figure cables(Network network, boolean brief) {
    NetworkFigures figures = NetworkFigures.of(network);
    List<Double> speeds = figures.speeds();
    String speed =
        speeds.isEmpty()
            ? "speed not known"
            : (speeds.size() == 1 ? "" : CableCells.written(speeds.getLast()) + " to ")
                + CableCells.written(speeds.getFirst())
                + " Gb/s";
    return new HeadlineFigures.Figure(
        Words.count(network.cables().size(), "cable"),
        speed
            + figures.freePorts().stream()
                .mapToObj(
                    free ->
                        free == 0
                            ? ""
                            : "; "
                                + (brief ? Words.number(free) : Words.count(free, "port"))
                                + " free")
                .collect(Collectors.joining()),
        "");
  }

  private static HeadlineFigures.Figure worstLeaf(Network network, boolean brief) {
    NetworkFigures figures = NetworkFigures.of(network);
    Optional<MissingUplinks> alone =
        MissingUplinks.of(network).stream().filter(missing -> missing.has() == 0).findFirst();
    if (alone.isPresent()) {
      return new HeadlineFigures.Figure("No uplink", "on " + alone.get().device(), "danger");
    }
    return figures
        .worstLeaf()
        .map(
            worst ->
                new HeadlineFigures.Figure(
                    NetworkFigures.ratioLabel(worst.ratio()),
                    figures.leaves().size() == network.tiers().switches(1).size()
                            && figures.leaves().stream()
                                .allMatch(leaf -> leaf.ratio() == worst.ratio())
                        ? "on every leaf"
                        : (brief ? "worst: " : "worst leaf: ") + worst.device(),
                    MissingUplinks.of(network).isEmpty() ? "" : "warning"))
        .orElse(new HeadlineFigures.Figure("No uplinks", "no leaf has one", ""));
  }

  /** What a click on that figure selects. */
  static List<String> worstLeafOf(Network network) {
    return Stream.concat(
            MissingUplinks.of(network).stream()
                .filter(missing -> missing.has() == 0)
                .map(MissingUplinks::device),
            NetworkFigures.of(network).worstLeaf().stream()
                .map(NetworkFigures.Oversubscribed::device))
        .limit(1)
        .toList();
  }

  private static HeadlineFigures.Figure step(Snapshot snapshot, Fabric fabric, boolean brief) {
    Following following =
        Following.of(snapshot.cluster(), snapshot.design().notes(), fabric.topology());
    String file =
        brief
            ? ""
            : (snapshot.design().has(FileRole.TOPOLOGY_YAML)
                    ? fabric.topology().name()
                    : "topology.conf")
                + " ";
    String follows = file + "follows " + String.join(", then ", following.networks());
    return switch (following.state()) {
      case IN_STEP -> new HeadlineFigures.Figure("In step", follows, "success");
      case OUT_OF_STEP ->
          new HeadlineFigures.Figure("Out of step", file + "differs from the cables", "danger");
      case UNKNOWN ->
          new HeadlineFigures.Figure("Not compared", "mend the problems first", "warning");
      case NOT_FOLLOWING -> new HeadlineFigures.Figure("By hand", file + "follows no network", "");
    };
  }
}
