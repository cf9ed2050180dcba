package dev.slurmloom.rules.network;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A cable that is slower than nearly all those beside it. */
final class SlowCable extends NetworkRule {
  SlowCable() {
    super(
        new Description(
            "slow-cable",
            Severity.WARNING,
            "A cable is slower than those beside it",
            """
            At least three quarters of a switch's uplinks, or of a host's cables on one network, are faster. A host with one cable is compared with the nodes of its leaf that have the same CPUs and memory. Routing spreads traffic evenly, so the slowest cable sets the pace of a job. In a dump, this is usually a link that came up on fewer lanes: reseat or replace its cable.\
            """),
        "cables are slower than those beside them");
  }

  @Override
  void find(Subject subject, Cabling cabling, Consumer<Finding> findings) {
    for (Network network : cabling.networks()) {
      Map<Cable, Double> slow = new LinkedHashMap<>();
      network.hosts().stream()
          .filter(host -> hasSeveralSpeeds(network, host))
          .forEach(host -> compare(network.cablesOf(host), slow));
      for (String device : network.switches()) {
        if (!hasSeveralSpeeds(network, device)) {
          continue;
        }
        compare(network.tiers().uplinks(device), slow);
        compare(network.tiers().sidelinks(device), slow);
        network.tiers().downlinks(device).stream()
            .collect(
                Collectors.groupingBy(
                    cable -> sortOf(subject, network, cable.peerOf(device)),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values()
            .forEach(alike -> compare(alike, slow));
      }
      slow.forEach((cable, usual) -> findings.accept(report(subject, cabling, cable, usual)));
    }
  }

  private Finding report(Subject subject, Cabling cabling, Cable cable, double usual) {
    return finding(
            "The cable from %s has %s, among cables of %s"
                .formatted(
                    cable, CableCells.speedLabel(cable.gbps()), CableCells.speedLabel(usual)),
            "It runs from %s to %s, and slows whatever is routed over it."
                .formatted(cabling.placed(cable.a()), cabling.placed(cable.b())))
        .at(rowOf(subject, cable))
        .onDevices(List.of(cable.a().device(), cable.b().device()));
  }

  private record Speeds(boolean differ) {
    static Speeds of(Set<Cable> cables) {
      double first = cables.iterator().next().gbps();
      return new Speeds(cables.stream().anyMatch(cable -> cable.gbps() != first));
    }
  }

  private static boolean hasSeveralSpeeds(Network network, String device) {
    return network.derivedAt(device, Speeds.class, Speeds::of).differ;
  }

  /** Equal for devices below a switch that are expected to have the same speed. */
  private static Object sortOf(Subject subject, Network network, String device) {
    int node = subject.nodes().indexOf(device);
    return node >= 0 && !network.isSwitch(device) ? subject.nodes().hardware(node) : device;
  }

  private static void compare(Collection<Cable> beside, Map<Cable, Double> slow) {
    double[] speeds =
        beside.stream().mapToDouble(Cable::gbps).filter(gbps -> gbps > 0).sorted().toArray();
    if (speeds.length >= 2) {
      double usual = speeds[speeds.length / 4];
      beside.stream()
          .filter(cable -> cable.gbps() > 0 && cable.gbps() < usual)
          .forEach(cable -> slow.putIfAbsent(cable, usual));
    }
  }
}
