package dev.slurmloom.importing.tree;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.importing.dump.DumpedFabric;
import dev.slurmloom.importing.dump.DumpedLink;
import dev.slurmloom.importing.dump.FabricDevice;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.network.tree.SwitchCable;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.rules.imported.ImportRemark.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A dump in Slurm's terms: named switches, the nodes on them, and what was set aside. */
final class CabledSwitches {

  final Map<String, Set<String>> neighbours = new LinkedHashMap<>();
  final Map<String, FabricDevice> devices = new HashMap<>();
  final List<SwitchCable> toNodes = new ArrayList<>();
  final List<SwitchCable> toStrangers = new ArrayList<>();
  final List<SwitchCable> toSwitches = new ArrayList<>();
  final List<ImportRemark> remarks = new ArrayList<>();

  private final ImportOptions options;
  private final HostNameMatcher hosts;

  CabledSwitches(DumpedFabric dump, Cluster cluster, ImportOptions options) {
    this.options = options;
    this.hosts = new HostNameMatcher(cluster, options);
    Map<String, String> names = SwitchNames.of(dump.switches(), options.names());
    for (FabricDevice device : dump.switches()) {
      String name = Objects.requireNonNull(names.get(device.id()));
      if (options.ignores(device, name)) {
        remark(Kind.FILTERED, name, "switch " + device.address());
      } else {
        devices.put(name, device);
        neighbours.put(name, new LinkedHashSet<>());
      }
    }
    for (DumpedLink cable : dump.cables()) {
      String near = Objects.requireNonNull(names.get(cable.switchId()));
      String far = names.get(cable.peerId());
      if (far == null) {
        addAdapter(
            dump.device(cable.peerId()),
            cable,
            new SwitchCable(near, near + " port " + cable.port(), "", cable.gbps()));
      } else if (neighbours.containsKey(near) && neighbours.containsKey(far) && !near.equals(far)) {
        Objects.requireNonNull(neighbours.get(near)).add(far);
        Objects.requireNonNull(neighbours.get(far)).add(near);
        toSwitches.add(new SwitchCable(near, near + " port " + cable.port(), far, cable.gbps()));
      }
    }
    for (DumpedFabric.Port port : dump.unanswered()) {
      String name = names.getOrDefault(port.device().id(), label(port.device()));
      if (!options.ignores(port.device(), name)) {
        remark(Kind.UNANSWERED_PORT, name, "port " + port.number());
      }
    }
    for (NodeNameMap.Entry entry : options.names().overruled()) {
      remark(
          Kind.SECOND_NAME,
          entry.name(),
          "0x" + entry.id() + " is " + options.names().names().get(entry.id()));
    }
    dump.uncabled().forEach(device -> remark(Kind.UNCABLED, label(device), device.address()));
    for (FabricDevice device : dump.unlisted()) {
      remark(
          Kind.UNLISTED_SWITCH, Objects.requireNonNull(names.get(device.id())), device.address());
    }
  }

  private void remark(Kind kind, String subject, String place) {
    remarks.add(new ImportRemark(kind, subject, place));
  }

  String address(String switchName) {
    return Objects.requireNonNull(devices.get(switchName)).address();
  }

  private void addAdapter(FabricDevice adapter, DumpedLink cable, SwitchCable link) {
    if (adapter.kind() == FabricDevice.Kind.ROUTER || adapter.isInsideSwitch()) {
      remark(Kind.NO_HOST, label(adapter), link.place());
      return;
    }
    Optional<String> mapped = options.names().nameOf(adapter, cable);
    if (!neighbours.containsKey(link.switchName())
        || options.ignores(adapter, mapped.orElse(adapter.description()))) {
      remark(Kind.FILTERED, mapped.orElse(label(adapter)), link.place());
      return;
    }
    Optional<String> host =
        mapped.flatMap(HostNameMatcher::firstWord).or(() -> hosts.described(adapter.description()));
    Optional<String> node = host.flatMap(hosts::node);
    if (node.isPresent()) {
      toNodes.add(new SwitchCable(link.switchName(), link.place(), node.get(), link.gbps()));
      return;
    }
    toStrangers.add(link);
    remarks.add(
        host.isPresent()
            ? new ImportRemark(Kind.UNKNOWN_HOST, host.get(), link.place())
            : new ImportRemark(
                Kind.UNNAMED, label(adapter), link.place() + " " + adapter.address()));
  }

  private static String label(FabricDevice device) {
    return device.description().isEmpty()
        ? "no description"
        : device.description().replaceAll("\\s+", " ");
  }
}
