package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedSwitch;
import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.following.TreeMatch;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Keeps every edit from putting a topology out of step with the cables that it follows. Where the
 * edit has moved nodes or links, the cables are changed to match, or it is refused. Differences
 * that stood before it are left as they are.
 */
public final class StepKeeper {
  private final Following before;
  private final TreeMatch was;
  private Following now;
  private Design design;

  private StepKeeper(Following before, Following now, Design design) {
    this.before = before;
    this.was = before.match();
    this.now = now;
    this.design = design;
  }

  /**
   * @param changed what an edit has made of the design, and {@code resolved} its cluster
   * @throws EditRefused if no cables would give the topology
   */
  public static Design keep(Design design, Cluster cluster, Design changed, Cluster resolved) {
    // An edit that writes cables has rewritten the topology itself, unless it deletes nodes.
    if (!changed.file(FileRole.CABLES).equals(design.file(FileRole.CABLES))
        && resolved.nodes().size() >= cluster.nodes().size()) {
      return changed;
    }
    Design kept = changed;
    for (Following before : Following.all(cluster, design.notes())) {
      Cluster after = kept.equals(changed) ? resolved : resolved.after(kept);
      Topology topology = after.topologies().named(before.topology().name()).orElse(null);
      if (topology == null
          || (topology.equals(before.topology()) && after.nodes().namesHostsAs(cluster.nodes()))) {
        continue;
      }
      Following now = Following.of(after, kept.notes(), topology);
      if (now.networks().equals(before.networks())
          && before.isTree()
          && before.topologyObstacle().isEmpty()) {
        kept = new StepKeeper(before, now, kept).keep();
      }
    }
    return kept;
  }

  private Design keep() {
    if (!now.isTree()) {
      throw new EditRefused(
          "The topology follows the cables, and so stays a tree. Stop following them first.");
    }
    if (now.topologyObstacle().isPresent() || nodesWereRenamed()) {
      return design;
    }
    Map<String, String> renamed = renamedUnits();
    if (!renamed.isEmpty()) {
      renameSwitches(renamed);
      return design;
    }
    removeSwitches();
    placeFreedNodes();
    recable();
    return design;
  }

  private boolean nodesWereRenamed() {
    NodeTable old = before.cluster().nodes();
    NodeTable nodes = now.cluster().nodes();
    return old.size() == nodes.size()
        && old.names(old.all()).stream().anyMatch(node -> nodes.indexOf(node) < 0);
  }

  private Map<String, String> renamedUnits() {
    List<String> gone = unitsOnlyIn(before.topology(), now.topology());
    List<String> come = unitsOnlyIn(now.topology(), before.topology());
    Map<String, String> renamed = new LinkedHashMap<>();
    for (int at = 0; at < gone.size() && gone.size() == come.size(); at++) {
      if (!before.topology().under(gone.get(at)).equals(now.topology().under(come.get(at)))) {
        return Map.of();
      }
      renamed.put(gone.get(at), come.get(at));
    }
    TreeMatch match = now.match();
    return match.misplaced().size() == was.misplaced().size()
            && match.extra().size() == was.extra().size()
            && match.missing().size() == was.missing().size()
        ? renamed
        : Map.of();
  }

  private static List<String> unitsOnlyIn(Topology topology, Topology other) {
    return topology.units().stream()
        .map(TopologyUnit::name)
        .filter(name -> other.unit(name).isEmpty())
        .toList();
  }

  /** A line's name is that of its switch, or the start of its switches' names. */
  private void renameSwitches(Map<String, String> units) {
    Map<String, List<String>> members = was.members();
    Map<List<String>, Long> lines =
        members.values().stream().collect(Collectors.groupingBy(own -> own, Collectors.counting()));
    Map<String, String> devices = new LinkedHashMap<>();
    units.forEach(
        (unit, name) -> {
          List<String> own = members.getOrDefault(unit, List.of(unit));
          if (own.stream().allMatch(each -> each.startsWith(unit + "-"))) {
            own.forEach(each -> devices.put(each, name + each.substring(unit.length())));
          } else if (own.contains(unit) && (own.size() == 1 || lines.getOrDefault(own, 0L) > 1)) {
            devices.put(unit, name);
          }
        });
    CablingChange change = new CablingChange(now.cluster().cabling());
    devices.keySet().removeIf(name -> !change.isSwitch(name));
    CableEdits.requireNewNames(now.cluster(), devices.values(), devices.keySet());
    change.renameDevices(devices);
    design = change.writeRows(design);
  }

  /** A line that is deleted takes its switches along, unless another line still stands for them. */
  private void removeSwitches() {
    TreeMatch match = match();
    CablingChange change = new CablingChange(now.cluster().cabling());
    Map<String, List<String>> stoodFor = was.members();
    for (String unit : unitsOnlyIn(before.topology(), now.topology())) {
      List<String> members = stoodFor.getOrDefault(unit, List.of());
      if (!members.isEmpty()
          && !was.extra().contains(unit)
          && match.tree().switches().stream()
              .anyMatch(
                  each ->
                      each.members().equals(members)
                          && match.unitOf(each).isEmpty()
                          && (each.isLeaf() || match.missing().contains(each)))) {
        NewNames.require(now.obstacle());
        members.forEach(change::removeDevice);
      }
    }
    take(change.writeRows(design));
  }

  /** Nodes whose leaf has gone, and hosts that have become nodes, go where their cables are. */
  private void placeFreedNodes() {
    TreeMatch match = match();
    List<String> freed =
        match.misplaced().keySet().stream()
            .filter(node -> "".equals(match.misplaced().get(node)))
            .filter(node -> !networkOf(was, node).equals(networkOf(match, node)))
            .toList();
    if (!freed.isEmpty() && now.obstacle().isEmpty()) {
      take(
          new TreeRewrite(now, match.members(), HandEdits.in(match, freed), _ -> false)
              .apply(design));
    }
  }

  private static Optional<String> networkOf(TreeMatch match, String node) {
    return match.tree().leafOf(node).map(FollowedSwitch::network);
  }

  private void recable() {
    TreeMatch match = match();
    Map<String, String> nodes = new LinkedHashMap<>(match.misplaced());
    nodes.putAll(match.uncabled());
    nodes.entrySet().removeIf(this::wasOutOfPlace);
    List<String> extra =
        match.extra().stream().filter(unit -> !was.extra().contains(unit)).toList();
    Set<String> lacked =
        was.missing().stream().map(FollowedSwitch::name).collect(Collectors.toSet());
    List<FollowedSwitch> missing =
        match.missing().stream().filter(each -> !lacked.contains(each.name())).toList();
    if (!nodes.isEmpty() || !extra.isEmpty() || !missing.isEmpty()) {
      NewNames.require(now.obstacle());
      design = new Recabling(now, match).apply(design, nodes, extra, missing);
    }
  }

  /** On the same leaf, before the edit. */
  private boolean wasOutOfPlace(Map.Entry<String, String> place) {
    String node = place.getKey();
    return place.getValue().equals(was.misplaced().get(node))
        || place.getValue().equals(was.uncabled().get(node));
  }

  private TreeMatch match() {
    return new TreeMatch(
        now.topology(), now.cluster().nodes(), now.tree(), was.members(), Set.of());
  }

  private void take(Design changed) {
    if (!changed.equals(design)) {
      design = changed;
      now = now.in(now.cluster().after(changed));
    }
  }
}
