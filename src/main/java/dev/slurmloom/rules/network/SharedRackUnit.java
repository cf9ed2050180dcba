package dev.slurmloom.rules.network;

import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Rack;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

/** Two devices in one rack unit. */
final class SharedRackUnit extends NetworkRule {
  SharedRackUnit() {
    super(
        new Description(
            "rack-unit-shared",
            Severity.WARNING,
            "Two devices are in one rack unit",
            """
            A device takes as many units as its height, from its unit up. Installers would be sent to one place for two devices. For nodes that share a chassis, leave the unit empty and give only the rack, or accept the finding.\
            """),
        "devices are in a rack unit that another has");
  }

  @Override
  void find(Subject subject, Cabling cabling, Consumer<Finding> findings) {
    for (Rack rack : subject.cluster().racks().all()) {
      Device highest = null;
      for (Device device : rack.devices()) {
        if (highest != null && device.unit() > 0 && device.unit() <= highest.topUnit()) {
          findings.accept(
              finding(
                      "%s and %s are both in unit %d of rack %s"
                          .formatted(highest.name(), device.name(), device.unit(), rack.name()),
                      "%s takes %s from unit %d up."
                          .formatted(
                              highest.name(), Words.count(highest.units(), "unit"), highest.unit()))
                  .at(rowOf(subject, device))
                  .onDevices(List.of(highest.name(), device.name())));
        }
        if (device.unit() > 0 && (highest == null || device.topUnit() > highest.topUnit())) {
          highest = device;
        }
      }
    }
  }
}
