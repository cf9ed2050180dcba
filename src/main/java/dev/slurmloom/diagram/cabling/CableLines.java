package dev.slurmloom.diagram.cabling;

import dev.slurmloom.analysis.cabling.MissingUplinks;
import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.NetworkTiers;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Chooses the cables that are drawn singly: those of what is selected, and those that are amiss.
 */
final class CableLines {
  /** More long lines are slow to paint, and cannot be told apart. */
  private static final int MOST = 96;

  /** If more uplinks are missing, each is drawn only while one of its switches is selected. */
  private static final int FEW = 4;

  private final CablingContent content;
  private final Network network;
  private final Map<String, PodPlace> podOf;
  private final List<CableLine> missingUplinks = new ArrayList<>();

  /** Drawn whatever is selected. */
  private final List<CableLine> always = new ArrayList<>();

  /**
   * @param podOf the pod of each device that is drawn
   */
  CableLines(CablingContent content, Map<String, PodPlace> podOf) {
    this.content = content;
    this.podOf = podOf;
    network = content.network();
    for (MissingUplinks lacking : MissingUplinks.of(network)) {
      lacking
          .shortTo()
          .forEach(
              (upper, cables) ->
                  missingUplinks.add(
                      new CableLine(
                          lacking.device(),
                          upper,
                          List.of(),
                          cables.has() == 0 ? 0 : 0.35,
                          CableLine.Tone.ABSENT,
                          cables.has() == 0
                              ? "no cable"
                              : cables.has() + " of " + cables.usual() + " cables",
                          "%s has %s to %s, and its siblings have %d"
                              .formatted(
                                  lacking.device(),
                                  Words.count(cables.has(), "cable"),
                                  upper,
                                  cables.usual()))));
    }
    content.scene().downCables().stream()
        .filter(network.graph()::containsEdge)
        .sorted(Comparator.comparingInt(Cable::line))
        .forEach(cable -> always.add(single(cable, CableLine.Tone.ABSENT, "down")));
    content.differences().stream().limit(MOST).forEach(this::add);
    if (missingUplinks.size() <= FEW) {
      always.addAll(missingUplinks);
    }
  }

  /** Those that matter most come last, and so lie on top. */
  List<CableLine> of(DeviceMarks marks) {
    Set<CableLine> lines = new LinkedHashSet<>();
    if (marks.selected().size() == 1 && network.has(marks.selected().iterator().next())) {
      addCablesOf(marks.selected().iterator().next(), lines);
    }
    always.stream().limit(MOST).forEach(lines::add);
    marks.cables().stream()
        .filter(network.graph()::containsEdge)
        .limit(MOST)
        .forEach(
            cable ->
                lines.add(
                    single(
                        cable,
                        content.works(cable) ? CableLine.Tone.SELECTED : CableLine.Tone.ABSENT,
                        content.works(cable) ? "" : "down")));
    return lines.stream()
        .filter(line -> podOf.containsKey(line.from()) && podOf.containsKey(line.to()))
        .toList();
  }

  /** Those of one selected device. A cable that is unlike its others to that tier is odd. */
  private void addCablesOf(String device, Set<CableLine> lines) {
    NetworkTiers tiers = network.tiers();
    Map<Integer, Map<String, List<Cable>>> byTier = new TreeMap<>(Comparator.reverseOrder());
    for (Cable cable : network.cablesOf(device)) {
      String peer = cable.peerOf(device);
      byTier
          .computeIfAbsent(tiers.of(peer), _ -> new LinkedHashMap<>())
          .computeIfAbsent(peer, _ -> new ArrayList<>())
          .add(cable);
    }
    List<CableLine> plain = new ArrayList<>();
    List<CableLine> odd = new ArrayList<>();
    byTier.forEach(
        (tier, peers) -> {
          int usual = tier == tiers.of(device) ? 0 : CableMesh.usual(peers.values());
          double speed =
              CableMesh.commonest(peers.values().stream().flatMap(List::stream).map(Cable::gbps))
                  .orElse(0.0);
          boolean singly = peers.values().stream().mapToInt(List::size).sum() <= MOST / 2;
          peers.forEach(
              (peer, cables) -> {
                // Lines to a leaf's own hosts would hide their card, so those are outlined.
                boolean ownHost =
                    tier == 0 && network.isSwitch(device) && unitOf(device).hosts().contains(peer);
                List<Cable> sound = new ArrayList<>();
                for (Cable cable : cables) {
                  String fault =
                      cable.gbps() > 0 && cable.gbps() < speed
                          ? CableCells.speedLabel(cable.gbps())
                          : usual > 0 && cables.size() > usual
                              ? cables.size() + " cables, not " + usual
                              : railFault(cable);
                  if (!fault.isEmpty()) {
                    odd.add(single(cable, CableLine.Tone.ODD, fault));
                  } else if (!ownHost && !content.scene().downCables().contains(cable)) {
                    sound.add(cable);
                  }
                }
                CableLine.Tone tone =
                    cables.stream().anyMatch(content::works)
                        ? CableLine.Tone.PLAIN
                        : CableLine.Tone.ABSENT;
                if (singly) {
                  sound.forEach(cable -> plain.add(single(cable, tone, "")));
                } else if (!sound.isEmpty()) {
                  plain.add(
                      new CableLine(
                          device,
                          peer,
                          sound,
                          0,
                          tone,
                          "",
                          Words.firstFew(
                              sound.stream().map(Cable::toString).toList(), 4, text -> text)));
                }
              });
        });
    Stream.of(
            plain.stream(),
            odd.stream(),
            missingUplinks.stream()
                .filter(line -> line.from().equals(device) || line.to().equals(device)),
            absentInUnit(device))
        .forEach(some -> some.limit(MOST).forEach(lines::add));
  }

  private CabledPod unitOf(String device) {
    return Objects.requireNonNull(podOf.get(device)).pod();
  }

  /** In a unit where nearly every host is on every leaf, the pairs of this device that are not. */
  private Stream<CableLine> absentInUnit(String device) {
    CabledPod unit = unitOf(device);
    Map<CableMesh.Pair, List<Cable>> pairs = unit.mesh().pairs();
    if (pairs.size() * 5L < 4L * unit.hosts().size() * unit.switches().size()) {
      return Stream.empty();
    }
    return (network.isSwitch(device)
            ? unit.hosts().stream().map(host -> new CableMesh.Pair(host, device))
            : unit.switches().stream().map(leaf -> new CableMesh.Pair(device, leaf)))
        .filter(pair -> !pairs.containsKey(pair))
        .map(
            pair ->
                new CableLine(
                    pair.lower(),
                    pair.upper(),
                    List.of(),
                    0,
                    CableLine.Tone.ABSENT,
                    "no cable",
                    pair.lower()
                        + " has no cable to "
                        + pair.upper()
                        + ", unlike the hosts beside it"));
  }

  /** Names the adapter of a cable that leads to the leaf of another rail. */
  private String railFault(Cable cable) {
    CableEnd host = network.isSwitch(cable.a().device()) ? cable.b() : cable.a();
    Rails rails = Rails.of(network);
    return network.isSwitch(host.device())
            || network.cablesOf(host.device()).size() < 2
            || !rails.names().contains(rails.railOf(host.port()))
        ? ""
        : rails
            .adapterOf(cable.peerOf(host.device()))
            .filter(adapter -> !adapter.equals(rails.railOf(host.port())))
            .map(adapter -> host.port() + ", not " + adapter)
            .orElse("");
  }

  private void add(CableDifference difference) {
    switch (difference) {
      case CableDifference.Missing(Cable cable) ->
          always.add(single(cable, CableLine.Tone.ABSENT, "missing"));
      case CableDifference.Slow(Cable cable, double gbps) ->
          always.add(single(cable, CableLine.Tone.ODD, "runs at " + CableCells.speedLabel(gbps)));
      case CableDifference.Extra(Cable found) ->
          always.add(
              new CableLine(
                  found.a().device(),
                  found.b().device(),
                  List.of(),
                  -0.35,
                  CableLine.Tone.ODD,
                  "not planned",
                  found + "\nIn the last dump, but not planned"));
      case CableDifference.Moved moved -> {
        if (!moved.from().device().equals(moved.to().device())) {
          always.add(single(moved.cable(), CableLine.Tone.ABSENT, ""));
        }
        always.add(asFound(moved, "moved"));
      }
      case CableDifference.Swapped(CableDifference.Moved one, CableDifference.Moved other) ->
          always.addAll(List.of(asFound(one, "swapped"), asFound(other, "swapped")));
    }
  }

  private static CableLine asFound(CableDifference.Moved moved, String label) {
    Cable cable = moved.cable();
    CableEnd fixed = cable.a().equals(moved.from()) ? cable.b() : cable.a();
    return new CableLine(
        fixed.device(),
        moved.to().device(),
        List.of(cable),
        0,
        CableLine.Tone.ODD,
        label,
        "%s\nIs in %s, and should be in %s".formatted(fixed, moved.to(), moved.from()));
  }

  private CableLine single(Cable cable, CableLine.Tone tone, String label) {
    String from = cable.a().device();
    String to = cable.b().device();
    List<Cable> twins =
        network.cablesOf(from).stream().filter(other -> other.peerOf(from).equals(to)).toList();
    double offset =
        twins.size() < 2
            ? 0
            : 0.5 * ((Math.max(0, twins.indexOf(cable)) + 0.5) / twins.size() - 0.5);
    return new CableLine(
        from,
        to,
        List.of(cable),
        offset,
        tone,
        label,
        Captions.joined(
            cable.toString(), CableCells.speedLabel(cable.gbps()), cable.label(), label));
  }
}
