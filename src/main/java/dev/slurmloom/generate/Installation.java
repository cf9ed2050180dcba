package dev.slurmloom.generate;

import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CablingChange;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.generate.FloorPlan.FloorRack;
import dev.slurmloom.generate.SwitchLayout.LeafSet;
import dev.slurmloom.generate.SwitchLayout.Trunk;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A generated fabric as it is to be installed: every device in its rack, and every cable. */
final class Installation {
  static final String INFINIBAND = "InfiniBand";
  static final String ETHERNET = "Ethernet";

  private static final SwitchModel ETHERNET_LEAF = new SwitchModel("SN2410", 56, 25);
  private static final int ETHERNET_HOST_PORTS = 48;
  private static final int ETHERNET_SPINES = 2;

  private final NamePatterns namer;
  private final Cabling held;
  private final FloorPlan floor;
  private final Map<String, String> kinds = new LinkedHashMap<>();
  private final List<Cable> cables = new ArrayList<>();
  private final Map<String, Integer> lastPort = new HashMap<>();
  private final List<PlanUnit> ethernetIsland = new ArrayList<>();

  Installation(GeneratorValues values, SwitchLayout layout, NamePatterns namer, Cabling held) {
    this.namer = namer;
    this.held = held;
    int height = nodeHeight(values);
    this.floor =
        new FloorPlan(
            layout.leafSets().stream()
                .mapToInt(set -> FloorPlan.racksFor(set.nodes().size(), height))
                .sum(),
            held.devices().stream().map(Device::rack).collect(Collectors.toSet()));
    List<FloorRack> racks = new ArrayList<>();
    for (LeafSet set : layout.leafSets()) {
      racks.addAll(
          floor.addNodes(
              hosts(set.nodes(), height), switches(set.leaves(), layout.model()), set.rack()));
    }
    floor.endRows();
    floor.addSwitches(switches(layout.upper(), layout.model()));
    wireInfiniBand(layout);
    boolean management = values.isOn(GeneratorParameter.MANAGEMENT);
    int others = values.count(GeneratorParameter.ETHERNET_NODES);
    if (management || others > 0) {
      wireEthernet(
          network(management ? "mgmt" : "eth", ETHERNET),
          management ? racks : List.of(),
          others == 0
              ? List.of()
              : floor.addNodes(hosts(namer.ethernetNodes(others), 1), List.of(), ""));
    }
  }

  /** In the order in which a topology follows them. */
  List<String> networks() {
    return List.copyOf(kinds.keySet());
  }

  /** The tree of the nodes that have only Ethernet; it has no units if there are none. */
  TopologyPlan ethernetIsland() {
    return TopologyPlan.tree(ethernetIsland);
  }

  /** Such as {@code 2,048 cables, 37 racks}. */
  String description() {
    return Words.count(cables.size(), "cable")
        + ", "
        + Words.count(floor.devices().stream().map(Device::rack).distinct().count(), "rack");
  }

  /** Leaves the topology alone, which the generator writes under the names that it was given. */
  Edit edit() {
    return new Edit(
        "Lay the cables",
        (design, cluster) -> {
          CablingChange change = new CablingChange(cluster.cabling());
          cables.forEach(change::add);
          floor.devices().stream().sorted(Comparator.comparing(Device::kind)).forEach(change::put);
          Design written = change.writeRows(design);
          for (Map.Entry<String, String> kind : kinds.entrySet()) {
            written = written.withNotes(notes -> notes.withNetwork(kind.getKey(), kind.getValue()));
          }
          return written;
        });
  }

  private void wireInfiniBand(SwitchLayout layout) {
    String network = network("ib", INFINIBAND);
    double gbps = layout.model().gbps();
    for (LeafSet set : layout.leafSets()) {
      for (String node : set.nodes()) {
        for (int rail = 0; rail < set.leaves().size(); rail++) {
          lay(network, new CableEnd(node, "mlx5_" + rail), next(set.leaves().get(rail), ""), gbps);
        }
      }
      set.leaves().forEach(leaf -> lastPort.put(leaf, layout.hostPorts()));
    }
    layout.trunks().get().forEachOrdered(trunk -> lay(network, trunk, "", gbps));
  }

  private void wireEthernet(String network, List<FloorRack> managed, List<FloorRack> ethernetOnly) {
    List<List<FloorRack>> runs = runs(managed);
    int firstOwn = runs.size();
    runs.addAll(runs(ethernetOnly));
    List<String> leaves = namer.ethernetSwitches("eth#", runs.size());
    for (int at = 0; at < runs.size(); at++) {
      List<FloorRack> run = runs.get(at);
      String leaf = leaves.get(at);
      List<String> nodes = run.stream().flatMap(rack -> rack.nodes.stream()).toList();
      floor.addOnTop(ETHERNET_LEAF.device(leaf), run.get((run.size() - 1) / 2));
      nodes.forEach(
          node ->
              lay(network, new CableEnd(node, "eno1"), next(leaf, "swp"), ETHERNET_LEAF.gbps()));
      lastPort.put(leaf, ETHERNET_HOST_PORTS);
      if (at >= firstOwn) {
        ethernetIsland.add(PlanUnit.leaf(leaf, nodes));
      }
    }
    if (leaves.size() > 1) {
      SwitchModel model =
          leaves.size() <= 32
              ? new SwitchModel("SN2700", 32, 100)
              : new SwitchModel(
                  leaves.size() <= 64 ? "SN4600C" : "", Math.max(64, leaves.size()), 100);
      List<String> spines = namer.ethernetSwitches("ethspine#", ETHERNET_SPINES);
      floor.addSwitches(switches(spines, model));
      Trunk.eachToEach(leaves, spines, 1)
          .forEachOrdered(trunk -> lay(network, trunk, "swp", model.gbps()));
      if (ethernetIsland.size() > 1) {
        ethernetIsland.add(
            FatTree.standingFor(
                PlanUnit.parent(spines.getFirst(), leaves.subList(firstOwn, leaves.size())),
                spines.size()));
      }
    }
  }

  /** Neighbouring racks whose nodes one Ethernet switch can take. */
  private static List<List<FloorRack>> runs(List<FloorRack> racks) {
    List<List<FloorRack>> runs = new ArrayList<>();
    int nodes = 0;
    for (FloorRack rack : racks) {
      nodes += rack.nodes.size();
      if (runs.isEmpty()
          || nodes > ETHERNET_HOST_PORTS
          || runs.getLast().getFirst().row != rack.row) {
        runs.add(new ArrayList<>());
        nodes = rack.nodes.size();
      }
      runs.getLast().add(rack);
    }
    return runs;
  }

  private String network(String wanted, String kind) {
    String name = NewNames.free(wanted, each -> held.network(each).isPresent());
    kinds.put(name, kind);
    return name;
  }

  private CableEnd next(String device, String prefix) {
    return new CableEnd(device, prefix + lastPort.merge(device, 1, Integer::sum));
  }

  private void lay(String network, Trunk trunk, String prefix, double gbps) {
    for (int cable = 0; cable < trunk.cables(); cable++) {
      lay(network, next(trunk.from(), prefix), next(trunk.to(), prefix), gbps);
    }
  }

  private void lay(String network, CableEnd a, CableEnd b, double gbps) {
    if (held.cables().size() + cables.size() >= Limits.CABLES) {
      throw new EditRefused(
          "A design can have at most "
              + Words.count(Limits.CABLES, "cable")
              + ". Generate this fabric without its cables.");
    }
    cables.add(new Cable(network, a, b, gbps, floor.metres(a.device(), b.device()), "", 0));
  }

  private static int nodeHeight(GeneratorValues values) {
    int gpus = values.count(GeneratorParameter.GPUS);
    if (gpus == 0 || values.kind() == GeneratedKind.NVLINK) {
      return 1;
    }
    return gpus < 8 ? 2 : 8;
  }

  private static List<Device> hosts(List<String> names, int height) {
    return names.stream()
        .map(name -> Device.of(name, DeviceKind.HOST).placed("", 0, height))
        .toList();
  }

  private static List<Device> switches(List<String> names, SwitchModel model) {
    return names.stream().map(model::device).toList();
  }
}
