package dev.slurmloom.importing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CablingChange;
import dev.slurmloom.importing.cables.DumpedCables;
import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.cables.ManagementSwitches;
import dev.slurmloom.importing.merge.ArrivingNetwork;
import dev.slurmloom.importing.merge.CableMerge;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.network.Network;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A design once an import's cables and devices are in its tables. Its topology is as it was.
 *
 * @param networks those that the cables went to
 * @param changes a phrase for each of them
 */
record CableImportStep(
    Design design, List<String> networks, List<String> changes, List<String> notices) {
  static CableImportStep of(
      ImportedCables input, CableChoice choice, boolean hasDump, Design design, Cluster cluster) {
    Cabling plan = cluster.cabling();
    if (!plan.faults().isEmpty()) {
      var fault = plan.faults().getFirst();
      throw new EditRefused("Mend " + fault.span() + " first: " + fault.cause() + ".");
    }
    CablingChange change = new CablingChange(plan);
    Map<String, String> kinds = new LinkedHashMap<>();
    List<String> changes = new ArrayList<>();
    List<String> notices = new ArrayList<>(input.notices());
    Map<String, Device> devices = new LinkedHashMap<>();
    Cabling read = input.cabling();
    for (Network network : read.networks()) {
      String given = nameFor(network, read, choice.network());
      if (!choice.network().isEmpty() && given.isEmpty()) {
        notices.add(
            "Network %s (%s) is left out, as only %s is asked for."
                .formatted(
                    network.name(),
                    Words.count(network.cables().size(), "cable"),
                    choice.network()));
        continue;
      }
      ArrivingNetwork arriving =
          ArrivingNetwork.of(
              plan, input, network, given, hasDump && network.name().equals(DumpedCables.NETWORK));
      if (kinds.putIfAbsent(arriving.name(), arriving.kind()) != null) {
        throw new EditRefused(
            "Two networks of the import would both go to "
                + arriving.name()
                + ". Import them one at a time, with --network.");
      }
      CableMerge merge = new CableMerge(change, arriving, input.coverage(), choice.replace());
      merge.devices().forEach(device -> devices.putIfAbsent(device.name(), device));
      changes.add(merge.summary());
      notices.addAll(merge.notices(choice.replace()));
    }
    read.devices().stream()
        .filter(device -> read.cablesOf(device.name()).isEmpty())
        .forEach(device -> devices.putIfAbsent(device.name(), device));
    devices.values().forEach(device -> list(device, change, cluster, choice.replace()));
    Design written = change.writeRows(design);
    Cabling merged = cluster.after(written).cabling();
    // A new network that got no cable would be followed, but not be there.
    kinds.keySet().removeIf(name -> merged.network(name).isEmpty());
    if (merged.cables().size() > Limits.CABLES) {
      throw new EditRefused(
          "The design would be over the limit of " + Words.number(Limits.CABLES) + " cables.");
    }
    for (Map.Entry<String, String> kind : kinds.entrySet()) {
      if (!kind.getValue().isEmpty()
          && plan.network(kind.getKey()).map(Network::kind).orElse("").isEmpty()) {
        written = written.withNotes(notes -> notes.withNetwork(kind.getKey(), kind.getValue()));
      }
    }
    return new CableImportStep(written, List.copyOf(kinds.keySet()), changes, notices);
  }

  /**
   * The name from --network if it is meant for this network, else empty. Where the import has a
   * network of that name it picks that one; otherwise it renames the only one that is not for
   * management.
   */
  private static String nameFor(Network network, Cabling read, String asked) {
    List<String> main =
        read.networks().stream()
            .map(Network::name)
            .filter(name -> read.networks().size() == 1 || !name.equals(ManagementSwitches.NETWORK))
            .toList();
    if (!asked.isEmpty() && read.network(asked).isEmpty() && main.size() > 1) {
      throw new EditRefused(
          "The import has the networks "
              + String.join(", ", main)
              + ". Name one of them, or none.");
    }
    String picked =
        read.network(asked).isEmpty() && ManagementSwitches.isNamedSo(asked)
            ? ManagementSwitches.NETWORK
            : asked;
    boolean isIt =
        read.network(picked).isPresent()
            ? network.name().equals(picked)
            : main.contains(network.name());
    return isIt ? asked : "";
  }

  /** What the design says of a device stays; the import fills in the rest. */
  private static void list(Device found, CablingChange change, Cluster cluster, boolean replace) {
    Device held = cluster.cabling().device(found.name()).orElse(found);
    Device filled =
        held.withModel(
                held.model().isEmpty() ? found.model() : held.model(),
                held.ports() == 0 ? found.ports() : held.ports())
            .withGuid(
                held.guid().isEmpty() || (replace && !found.guid().isEmpty())
                    ? found.guid()
                    : held.guid());
    if (held.rack().isEmpty()) {
      filled =
          filled.placed(
              found.rack(), found.unit(), held.height() == 0 ? found.height() : held.height());
    }
    boolean needsNoRow =
        cluster.nodes().indexOf(found.name()) >= 0
            && filled.equals(Device.of(found.name(), DeviceKind.HOST));
    boolean isNew = cluster.cabling().device(found.name()).isEmpty();
    if (!needsNoRow && (isNew || !filled.equals(held))) {
      change.put(filled);
    }
  }
}
