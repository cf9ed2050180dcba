package dev.slurmloom.workspace.request;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.create.RackCopy;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.splice.NamedNodes;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Requests for new things. Those that exist already are left as they are. */
public final class AddRequests {
  private AddRequests() {}

  /**
   * The nodes go beside their model in every topology, but for the one in which leaves are named.
   */
  public static Request nodes(String hostlist, String model, String leafList) {
    return names -> {
      Cluster cluster = names.cluster();
      List<String> wanted = NameLookup.expand(hostlist);
      List<String> fresh = wanted.stream().filter(node -> !names.isNode(node)).toList();
      List<String> held = wanted.stream().filter(names::isNode).toList();
      if (!held.isEmpty()) {
        names.remark("The design has " + Words.hosts(held) + " already.");
      }
      if (fresh.isEmpty()) {
        return List.of();
      }
      int like = NamedNodes.defined(cluster, List.of(model)).first();
      List<String> leaves = NewNames.expand(leafList);
      Topology named = names.topologyFor(leaves);
      List<Edit> steps = new ArrayList<>();
      steps.add(
          Additions.nodesLike(named.name(), List.of(model), Hostlist.foldInOrder(fresh), leaves));
      for (Topology topology : cluster.topologies().all()) {
        if (topology.kind().hasFixedSize()
            || (!leaves.isEmpty() && topology.name().equals(named.name()))) {
          continue;
        }
        // A topology may have listed them before slurm.conf did.
        List<String> open =
            fresh.stream()
                .filter(
                    node ->
                        topology.units().stream()
                            .noneMatch(unit -> unit.unknownNodes().contains(node)))
                .toList();
        topology.units().stream()
            .filter(unit -> unit.nodes().contains(like))
            .forEach(
                unit -> steps.add(TopologyEdits.placeNodes(topology.name(), open, unit.name())));
      }
      return steps;
    };
  }

  public static Request switches(String hostlist, String parentList) {
    return names -> {
      List<String> units = NameLookup.expand(hostlist);
      List<String> parents = NewNames.expand(parentList);
      Topology topology = parents.isEmpty() ? names.chosen() : names.topologyOf(parents);
      List<String> fresh = units.stream().filter(unit -> topology.unit(unit).isEmpty()).toList();
      if (!fresh.isEmpty()) {
        names.remark(
            "Slurm refuses an empty "
                + topology.unitKind().unitNoun()
                + ", so "
                + Notes.FILE_NAME
                + " keeps "
                + Words.hosts(fresh)
                + " until there is something under it.");
      }
      return List.of(
          TopologyEdits.addUnits(topology.name(), fresh),
          TopologyEdits.link(topology.name(), parents, units));
    };
  }

  /**
   * @param nodes as Nodes= takes them, so ALL and node sets too
   */
  public static Request partition(String name, String nodes) {
    return names -> {
      Cluster cluster = names.cluster();
      List<NodeSet> wanted = new ArrayList<>();
      List<String> plain = new ArrayList<>();
      for (String word : NameLookup.expand(nodes)) {
        cluster.namedSets().stream()
            .filter(set -> set.name().equals(word))
            .map(NamedNodeSet::nodes)
            .findFirst()
            .or(() -> Optional.of(cluster.nodes().all()).filter(_ -> word.equalsIgnoreCase("ALL")))
            .ifPresentOrElse(wanted::add, () -> plain.add(word));
      }
      wanted.add(NamedNodes.defined(cluster, plain));
      Partition held = cluster.partition(name).orElse(null);
      if (held == null) {
        Edit add = PartitionEdits.add(name, plain);
        return wanted.size() == 1
            ? List.of(add)
            : List.of(add, PartitionEdits.set(name, "Nodes", nodes));
      }
      NodeSet lacking = NodeSet.unionOf(wanted).minus(held.nodes());
      if (!lacking.isEmpty()) {
        throw new EditRefused(
            "There is already a partition %s, without %s. To add nodes to it, use set %1$s Nodes+=HOSTLIST."
                .formatted(name, Words.hosts(cluster.nodes().names(lacking))));
      }
      return List.of();
    };
  }

  /**
   * @param model empty for the last rack, or else the last leaf
   */
  public static Request rack(String name, String model, String nodes, boolean addSpines) {
    return names -> {
      NewNames.require(NewNames.problem(name));
      Set<NameKind> kinds = EnumSet.of(NameKind.RACK, NameKind.SWITCH);
      if (!names.meanings(name, kinds).isEmpty()) {
        if (!RackCopy.isCount(nodes) && !NewNames.expand(nodes).stream().allMatch(names::isNode)) {
          throw new EditRefused(
              "The design already has "
                  + name
                  + ", but not those nodes. Choose another name, or use add-nodes.");
        }
        return List.of();
      }
      List<String> models = RackCopy.models(names.cluster(), names.chosen());
      if (model.isEmpty() && models.isEmpty()) {
        throw new EditRefused("The design has no rack or leaf to copy.");
      }
      String like = model.isEmpty() ? models.getLast() : model;
      if (model.isEmpty()) {
        names.remark("The model is " + like + ", the last one; --like names another.");
      }
      // Only the name tells a second call that the rack is there.
      Edit named =
          Edit.planned(
              "",
              after -> {
                if (after.racks().rack(name).isEmpty()
                    && after.topologies().all().stream()
                        .allMatch(each -> each.unit(name).isEmpty())) {
                  throw new EditRefused(
                      "Copies of the nodes of "
                          + like
                          + " would share its switches, so there would be no "
                          + name
                          + ". Use add-nodes.");
                }
                return List.of();
              });
      return List.of(new RackCopy(like, name, nodes, addSpines).edit(), named);
    };
  }

  /** Switches or hosts of the real fabric, with no cable yet. */
  public static Request devices(String hostlist, String model) {
    return names -> {
      Cabling cabling = names.cluster().cabling();
      List<String> fresh =
          NameLookup.expand(hostlist).stream()
              .filter(name -> cabling.device(name).isEmpty())
              .toList();
      if (fresh.isEmpty()) {
        return List.of();
      }
      Device like =
          model.isEmpty()
              ? Device.of("", DeviceKind.SWITCH)
              : cabling
                  .device(model)
                  .orElseThrow(() -> new EditRefused("There is no switch or host " + model + "."));
      return List.of(
          CableEdits.addDevices(
              fresh,
              Device.of("", like.kind())
                  .withModel(like.model(), like.ports())
                  .placed("", 0, like.height())));
    };
  }
}
