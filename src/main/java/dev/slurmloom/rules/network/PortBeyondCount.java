package dev.slurmloom.rules.network;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.PortNumbers;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A switch with a port, or with more cables, than devices.csv gives it. */
final class PortBeyondCount extends NetworkRule {
  PortBeyondCount() {
    super(
        new Description(
            "port-beyond-count",
            Severity.ERROR,
            "A cable is in a port that its switch does not have",
            """
            The switch's row in fabric/devices.csv gives fewer ports than the cables use. Move the cable, or correct the count. A port that is split in two counts as two, so a 40-port switch with every port split has 80.\
            """),
        "switches use ports that they do not have");
  }

  @Override
  void find(Subject subject, Cabling cabling, Consumer<Finding> findings) {
    for (Device device : cabling.devices()) {
      if (!device.isSwitch() || device.ports() == 0 || isWithinCount(cabling, device)) {
        continue;
      }
      List<String> used = cabling.frontPortsInUse(device.name());
      List<Cable> beyond =
          cabling.cablesOf(device.name()).stream()
              .filter(
                  cable -> PortNumbers.printedOn(cable.at(device.name()).port()) > device.ports())
              .toList();
      String has = device.name() + " has " + Words.count(device.ports(), "port");
      if (!beyond.isEmpty()) {
        List<String> ports = beyond.stream().map(cable -> cable.at(device.name()).port()).toList();
        findings.accept(
            finding(
                    has + ", but a cable is in port " + Words.firstFew(ports, 4),
                    "The cable to "
                        + beyond.getFirst().awayFrom(device.name())
                        + " cannot be plugged in.")
                .at(rowOf(subject, beyond.getFirst()))
                .onDevices(List.of(device.name())));
      } else if (used.size() > device.ports() && distinctPorts(used) > device.ports()) {
        findings.accept(
            finding(
                    has + ", but " + Words.count(used.size(), "cable"),
                    "Not all of them can be plugged in.")
                .at(rowOf(subject, device))
                .onDevices(List.of(device.name())));
      }
    }
  }

  private record HighestPort(int number) {
    static HighestPort of(String device, Set<Cable> cables) {
      return new HighestPort(
          cables.stream()
              .mapToInt(cable -> PortNumbers.printedOn(cable.at(device).port()))
              .max()
              .orElse(0));
    }
  }

  /** From what is kept for each device, so that an edit does not visit every cable. */
  private static boolean isWithinCount(Cabling cabling, Device device) {
    String name = device.name();
    int cables = 0;
    int highest = 0;
    for (Network network : cabling.networks()) {
      cables += network.cablesOf(name).size();
      highest =
          Math.max(
              highest,
              network.derivedAt(name, HighestPort.class, own -> HighestPort.of(name, own)).number);
    }
    return Math.max(cables, highest) <= device.ports();
  }

  /** The parts of a split port such as swp1s0 count once, and so does a port that is used twice. */
  private static long distinctPorts(List<String> labels) {
    Stream<String> known = labels.stream().filter(label -> !label.isEmpty());
    return Collections.frequency(labels, "")
        + known.map(label -> label.replaceFirst("(?<=\\d)s\\d$", "")).distinct().count();
  }
}
