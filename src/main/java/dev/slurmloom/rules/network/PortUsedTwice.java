package dev.slurmloom.rules.network;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.PortLabels;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Two cables in one port, on one network or on two. */
final class PortUsedTwice extends NetworkRule {
  PortUsedTwice() {
    super(
        new Description(
            "port-used-twice",
            Severity.ERROR,
            "A port has more than one cable",
            """
            One of the rows has a wrong port, or the cable is listed twice, perhaps once from each end. Each row counts as a cable, so the bandwidth that is shown is too high.
            Where two rows have the same ends, the fix removes the second.\
            """),
        "ports have more than one cable");
  }

  /** A cable in a port that an earlier one has. */
  private record Clash(CableEnd port, Cable first, Cable second) {}

  private record Clashing(boolean any) {}

  private record Clashes(List<Clash> all) {}

  @Override
  void find(Subject subject, Cabling cabling, Consumer<Finding> findings) {
    List<Clash> clashes = new ArrayList<>();
    for (Network network : cabling.networks()) {
      clashes.addAll(network.derived(Clashes.class, PortUsedTwice::within).all);
    }
    for (Device device : cabling.devices()) {
      if (cabling.networks().stream().filter(network -> network.has(device.name())).count() > 1) {
        at(device.name(), cabling.cablesOf(device.name())).stream()
            .filter(clash -> !clash.first.network().equals(clash.second.network()))
            .forEach(clashes::add);
      }
    }
    Set<Cable> reported = new HashSet<>();
    clashes.stream()
        .filter(clash -> reported.add(clash.second))
        .forEach(clash -> findings.accept(finding(subject, cabling, clash)));
  }

  private static Clashes within(Network network) {
    return new Clashes(
        Stream.concat(network.switches().stream(), network.hosts().stream())
            .filter(
                device ->
                    network.derivedAt(
                            device, Clashing.class, own -> new Clashing(!at(device, own).isEmpty()))
                        .any)
            .flatMap(device -> at(device, network.cablesOf(device)).stream())
            .toList());
  }

  private static List<Clash> at(String device, Collection<Cable> cables) {
    List<Clash> clashes = new ArrayList<>();
    Map<String, Cable> taken = HashMap.newHashMap(cables.size());
    for (Cable cable : cables) {
      CableEnd end = cable.at(device);
      Cable first = taken.putIfAbsent(PortLabels.key(end.port()), cable);
      if (first != null && !end.port().isEmpty()) {
        clashes.add(new Clash(end, first, cable));
      }
    }
    return clashes;
  }

  private Finding finding(Subject subject, Cabling cabling, Clash clash) {
    String device = clash.port.device();
    CableEnd one = clash.first.awayFrom(device);
    CableEnd other = clash.second.awayFrom(device);
    Finding finding =
        (one.equals(other)
            ? finding(
                    "The cable from " + clash.second + " is listed twice",
                    "It is on line " + clash.first.line() + " too, so it counts as two.")
                .withFix(Fix.unsafe(removal(clash.second)))
            : finding(
                cabling.placed(clash.port) + " has two cables",
                "One goes to %s (line %d) and one to %s. Only one can be plugged in."
                    .formatted(one, clash.first.line(), other)));
    return finding.at(rowOf(subject, clash.second)).onDevices(List.of(device));
  }

  private static Edit removal(Cable repeated) {
    return CableEdits.change(
        "Remove the second row",
        (change, _) -> {
          List<Cable> alike =
              change.cabling().cablesOf(repeated.a().device()).stream()
                  .filter(
                      cable ->
                          Set.copyOf(List.of(cable.a(), cable.b()))
                              .equals(Set.copyOf(List.of(repeated.a(), repeated.b()))))
                  .toList();
          if (alike.size() > 1) {
            change.remove(alike.getLast());
          }
        });
  }
}
