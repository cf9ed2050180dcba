package dev.slurmloom.edit.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.topology.HostlistFunction;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.BatchableChange;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.cables.CablingChange;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.HostlistFunctionEdits;
import dev.slurmloom.edit.splice.NamedNodes;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.edit.splice.NodeMentions;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * NodeName lines, and everything that mentions their nodes. Attributes are the keys and values of
 * such a line, in the order in which they are to be written.
 */
public final class NodeEdits {
  private record Assignment(Collection<String> nodes, Map<String, String> attributes) {}

  private static final BatchableChange.Maker<Assignment> SETTING = NodeEdits::assign;

  private NodeEdits() {}

  /**
   * Adds a line for new nodes after the others, where DEFAULT lines give what the attributes do
   * not. The nodes join the partitions named, and any whose list is ALL.
   */
  public static Edit add(
      String hostlist, Map<String, String> attributes, Collection<String> partitions) {
    return new Edit(
        "Add " + Words.brief(hostlist.strip()),
        (design, cluster) -> NodeAdder.add(design, cluster, hostlist, attributes, partitions));
  }

  /** Adds nodes with the hardware, features, partitions and gres.conf lines of a model node. */
  public static Edit addLike(String hostlist, String model) {
    return new Edit(
        "Add " + Words.brief(hostlist.strip()),
        (design, cluster) -> NodeAdder.addLike(design, cluster, hostlist, model));
  }

  public static Edit rename(String node, String newName) {
    return rename(List.of(node), List.of(newName));
  }

  /** Renames nodes in every file, pairing old and new names by position. */
  public static Edit rename(List<String> nodes, List<String> newNames) {
    return new Edit(
        "Rename " + NewNames.brief(nodes),
        (design, cluster) -> {
          Map<String, String> renamed = pairUp(cluster, nodes, newNames);
          Map<String, String> all = new HashMap<>(renamed);
          HostlistFunctionEdits.lists(cluster)
              .forEach(
                  pair ->
                      all.putAll(
                          HostlistFunctionEdits.renamed(
                              pair.value(), HostlistFunction::takesNode, renamed)));
          ConfPatch patch = new ConfPatch(design);
          NodeSet concerned = cluster.nodes().setOf(renamed.keySet());
          cluster.nodes().groupsOf(concerned).stream()
              .map(group -> group.line().head())
              .forEach(pair -> patch.setValue(pair, HostlistEditor.rename(pair.value(), renamed)));
          NodeMentions mentions =
              new NodeMentions(
                  patch, design, cluster, all.keySet(), list -> HostlistEditor.rename(list, all));
          mentions.inSlurmConf();
          mentions.inGresConf();
          mentions.inTopologyFiles();
          return renameHosts(patch.apply().withNotes(mentions::inNotes), cluster, renamed);
        });
  }

  private static Design renameHosts(Design design, Cluster before, Map<String, String> renamed) {
    Cabling cabling = before.cabling();
    Map<String, String> hosts = new HashMap<>(renamed);
    hosts.keySet().removeIf(node -> cabling.device(node).isEmpty());
    List<String> taken =
        renamed.values().stream()
            .filter(name -> cabling.device(name).isPresent() && !renamed.containsKey(name))
            .toList();
    if (!taken.isEmpty()) {
      throw new EditRefused("The fabric has a device " + NewNames.brief(taken) + " already.");
    }
    CablingChange change = new CablingChange(cabling);
    change.renameDevices(hosts);
    return change.writeRows(design);
  }

  /**
   * Removes nodes from every file, with their cables. A torus keeps their names, as its other nodes
   * would otherwise change places.
   */
  public static Edit delete(Collection<String> nodes) {
    String title = "Delete " + NewNames.brief(nodes);
    return new Edit(
        title,
        (design, cluster) -> {
          List<Edit> steps = new ArrayList<>();
          if (!cluster.cabling().isEmpty()) {
            steps.add(CableEdits.change(title, (change, _) -> nodes.forEach(change::removeDevice)));
          }
          cluster.topologies().all().stream()
              .filter(topology -> TopologyKind.inConf().contains(topology.kind()))
              .forEach(topology -> steps.add(TopologyEdits.unlist(topology.name(), nodes)));
          steps.add(
              new Edit(
                  title,
                  (unplaced, resolved) -> undefine(unplaced, resolved, new HashSet<>(nodes))));
          return Edit.sequence(title, steps).apply(design, cluster);
        });
  }

  /**
   * Sets attributes of nodes, splitting their lines where others share them. An empty value removes
   * the key; where a DEFAULT line gives a number for it, that number then applies.
   */
  public static Edit set(Collection<String> nodes, Map<String, String> attributes) {
    return Edit.joinable(
        "Set " + String.join(", ", attributes.keySet()) + " of " + NewNames.brief(nodes),
        SETTING,
        new Assignment(nodes, attributes));
  }

  private static Design assign(Design design, Cluster cluster, List<Assignment> assignments) {
    SettingEdits.slurmConf(design);
    Map<String, Map<String, String>> changes = new HashMap<>();
    for (Assignment each : assignments) {
      NamedNodes.defined(cluster, each.nodes);
      check(cluster, each.attributes);
      perNode(cluster.nodes(), List.copyOf(new LinkedHashSet<>(each.nodes)), each.attributes)
          .forEach((node, change) -> changes.merge(node, change, NodeEdits::merged));
    }
    Design changed = NodeLineSplitter.set(design, cluster, changes);
    for (Assignment each : assignments) {
      changed = GresLines.follow(changed, cluster, each.nodes, each.attributes);
    }
    return HostlistFunctionEdits.spellOutLost(cluster, changed);
  }

  private static Map<String, String> merged(Map<String, String> first, Map<String, String> second) {
    Map<String, String> both = new LinkedHashMap<>(first);
    both.putAll(second);
    return both;
  }

  /** Refuses a key that is given twice, or a value that the release would not start with. */
  static void check(Cluster cluster, Map<String, String> attributes) {
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    attributes.forEach(
        (key, value) -> {
          if (key.equalsIgnoreCase("NodeName")
              || !seen.add(NodeLineSplitter.spellings(key).getFirst())) {
            throw new EditRefused(key + " is given twice.");
          }
          if (!value.isEmpty()) {
            NewNames.require(KeyCatalog.refusal(KeyScope.NODE, key, value, cluster.release()));
          }
        });
  }

  static void requireFree(Cluster cluster, Collection<String> names, Set<String> released) {
    names.forEach(name -> NewNames.require(NewNames.nodeProblem(name)));
    Set<String> sets =
        cluster.namedSets().stream().map(NamedNodeSet::name).collect(Collectors.toSet());
    NodeTable table = cluster.nodes();
    List<String> taken =
        names.stream()
            .filter(
                name ->
                    sets.contains(name)
                        || cluster.cabling().device(name).filter(Device::isSwitch).isPresent()
                        || (table.indexOfHost(name) >= 0
                            && !released.contains(table.name(table.indexOfHost(name)))))
            .toList();
    if (!taken.isEmpty()) {
      throw new EditRefused("The design already has " + NewNames.brief(taken) + ".");
    }
  }

  /** The entries of an address or port list, which must be one, or one for each node. */
  static List<String> positional(String key, String value, int nodes) {
    List<String> entries = NodeAttributes.entries(key, value);
    if (entries.size() != nodes && !(entries.size() == 1 && key.equalsIgnoreCase("Port"))) {
      throw new EditRefused(
          key
              + " lists "
              + Words.number(entries.size())
              + " for "
              + Words.count(nodes, "node")
              + "; give one for each.");
    }
    return entries;
  }

  /** Gives the nodes of each line their own part of an address or port list. */
  private static Map<String, Map<String, String>> perNode(
      NodeTable table, List<String> nodes, Map<String, String> attributes) {
    Map<String, Map<String, String>> lists = new HashMap<>();
    attributes.forEach(
        (key, value) -> {
          if (NodeAttributes.isPositional(key) && !value.isEmpty()) {
            List<String> entries = positional(key, value, nodes.size());
            lists.put(
                key,
                IntStream.range(0, nodes.size())
                    .boxed()
                    .collect(
                        Collectors.toMap(
                            nodes::get, i -> entries.get(Math.min(i, entries.size() - 1)))));
          }
        });
    if (lists.isEmpty()) {
      return nodes.stream().collect(Collectors.toMap(node -> node, _ -> attributes));
    }
    Set<String> chosen = new HashSet<>(nodes);
    Map<String, Map<String, String>> changes = new HashMap<>();
    for (NodeGroup group : table.groupsNaming(nodes)) {
      List<String> own = group.names().names().stream().filter(chosen::contains).toList();
      if (!own.isEmpty()) {
        Map<String, String> change = new LinkedHashMap<>(attributes);
        lists.forEach(
            (key, entries) ->
                change.put(
                    key,
                    NodeAttributes.fold(
                        key, own.stream().map(node -> entries.getOrDefault(node, "")).toList())));
        own.forEach(node -> changes.put(node, change));
      }
    }
    return changes;
  }

  private static Map<String, String> pairUp(
      Cluster cluster, List<String> nodes, List<String> newNames) {
    if (nodes.size() != newNames.size()
        || new HashSet<>(newNames).size() != new HashSet<>(nodes).size()) {
      throw new EditRefused(
          "Give " + Words.count(nodes.size(), "different name") + ", one for each node.");
    }
    NamedNodes.defined(cluster, nodes);
    Map<String, String> renamed = new HashMap<>();
    IntStream.range(0, nodes.size())
        .filter(i -> !nodes.get(i).equals(newNames.get(i)))
        .forEach(i -> renamed.put(nodes.get(i), newNames.get(i)));
    requireFree(cluster, renamed.values(), renamed.keySet());
    return renamed;
  }

  private static Design undefine(Design design, Cluster cluster, Set<String> nodes) {
    ConfPatch patch = new ConfPatch(design);
    for (NodeGroup group : cluster.nodes().groupsNaming(nodes)) {
      List<String> names = group.names().names();
      if (!names.isEmpty() && nodes.containsAll(names)) {
        patch.removeLine(group.line());
      } else if (names.stream().anyMatch(nodes::contains)) {
        NodeLineSplitter.keep(patch, group, position -> !nodes.contains(names.get(position)));
      }
    }
    NodeMentions mentions =
        new NodeMentions(patch, design, cluster, nodes, list -> HostlistEditor.remove(list, nodes));
    mentions.inSlurmConf();
    mentions.inGresConf();
    return HostlistFunctionEdits.spellOutLost(cluster, patch.apply().withNotes(mentions::inNotes));
  }
}
