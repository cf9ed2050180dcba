package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedSwitch;
import dev.slurmloom.analysis.following.TreeMatch;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The part of a {@link Recabling} that adds switches, and changes the cables between switches. */
final class SwitchRecabling {
  /** The real switches of a unit. */
  record Switches(String network, List<String> names) {}

  private final Cluster cluster;
  private final Topology topology;
  private final Cabling cabling;
  private final TreeMatch match;
  private final CablingChange change;
  private final CableCopier copier;
  private final Map<String, Switches> switches = new HashMap<>();
  private final Set<String> freshLeaves = new HashSet<>();
  private final Set<List<Switches>> linked = new HashSet<>();

  SwitchRecabling(Cluster cluster, TreeMatch match, CablingChange change) {
    this.cluster = cluster;
    this.topology = match.topology();
    this.cabling = cluster.cabling();
    this.match = match;
    this.change = change;
    this.copier = new CableCopier(change);
    for (Map.Entry<String, List<String>> unit : match.members().entrySet()) {
      String network = match.partner(unit.getKey()).orElseThrow().network();
      switches.put(unit.getKey(), new Switches(network, unit.getValue()));
    }
  }

  /** If the leaf has no switches yet, they are made like those of the model. */
  Switches ofLeaf(String leaf, FollowedSwitch model) {
    return switches.computeIfAbsent(leaf, _ -> newLeaf(leaf, model));
  }

  /** Cables these units, and the parents of new leaves, to their children. */
  void link(List<String> extra) {
    for (TopologyUnit unit : match.units()) {
      if (extra.contains(unit.name()) || unit.children().stream().anyMatch(freshLeaves::contains)) {
        link(unit);
      }
    }
  }

  private Switches newLeaf(String leaf, FollowedSwitch model) {
    freshLeaves.add(leaf);
    List<String> names = copier.namesLike(model.members(), match.nameOf(model), leaf);
    for (int at = 0; at < names.size(); at++) {
      requireSwitch(names.get(at), model.network(), model.members().get(at));
    }
    return new Switches(model.network(), names);
  }

  /** One that is there already will do, unless it serves other nodes or another network. */
  private void requireSwitch(String name, String network, String model) {
    if (cabling.device(name).isEmpty() && cluster.nodes().indexOf(name) < 0) {
      copier.addLike(model, name);
    } else if (!change.isSwitch(name)
        || cabling.cablesOf(name).stream().anyMatch(cable -> !cable.network().equals(network))
        || match.tree().switches().stream()
            .anyMatch(each -> each.isLeaf() && each.members().contains(name))) {
      throw new EditRefused("There is another device " + name + ". Choose another name.");
    }
  }

  private void link(TopologyUnit parent) {
    List<Switches> children =
        parent.children().stream().flatMap(child -> switchesOf(child).stream()).distinct().toList();
    if (children.size() < 2 && !switches.containsKey(parent.name())) {
      return;
    }
    Set<String> networks =
        children.stream().map(Switches::network).collect(Collectors.toCollection(TreeSet::new));
    if (networks.size() > 1) {
      throw Recabling.refusal(
          parent.name()
              + " would join "
              + String.join(" and ", networks)
              + ", which are separate networks. Leave them apart");
    }
    if (children.isEmpty()) {
      return;
    }
    Switches upper = switches.get(parent.name());
    if (upper == null && !children.getFirst().names.isEmpty()) {
      upper = new Switches(children.getFirst().network, List.of(parent.name()));
      requireSwitch(parent.name(), upper.network, children.getFirst().names.getFirst());
      switches.put(parent.name(), upper);
    }
    if (upper == null
        || upper.names.isEmpty()
        || children.stream().anyMatch(child -> child.names.isEmpty())) {
      throw Recabling.refusal(
          parent.name() + " joins switches that are cabled to one another. Lay those cables");
    }
    link(upper, children);
  }

  private void link(Switches upper, List<Switches> children) {
    Set<String> above = Set.copyOf(upper.names);
    for (Switches child : children) {
      if (between(child.names, above).isEmpty() && linked.add(List.of(upper, child))) {
        Optional<Switches> sibling =
            children.stream()
                .filter(other -> !between(other.names, above).isEmpty())
                .max(
                    Comparator.<Switches, Boolean>comparing(
                            other -> other.names.size() == child.names.size())
                        .thenComparingInt(other -> between(other.names, above).size()));
        for (int at = 0; at < child.names.size(); at++) {
          String name = child.names.get(at);
          if (sibling.isEmpty()) {
            upper.names.forEach(top -> change.lay(upper.network, name, top, 0));
          } else {
            String model = sibling.get().names.get(at % sibling.get().names.size());
            between(List.of(model), above)
                .forEach(cable -> copier.copy(cable, model, name, far -> far));
          }
        }
      }
    }
  }

  /** A unit that only repeats its one child stands for the same switches. */
  private Optional<Switches> switchesOf(String unit) {
    return Optional.ofNullable(switches.get(unit))
        .filter(_ -> !topology.under(unit).isEmpty())
        .or(
            () ->
                topology.graph().children(unit).stream()
                    .flatMap(child -> switchesOf(child).stream())
                    .findFirst());
  }

  /** Removes the cables from a switch to the children that its unit lacks. */
  void unlink(FollowedSwitch parent) {
    BitSet written = match.unitOf(parent).map(match::reach).orElseGet(BitSet::new);
    for (FollowedSwitch child : parent.children()) {
      if (!child.reach().intersects(written)) {
        between(child.members(), Set.copyOf(parent.members())).forEach(change::remove);
      }
    }
  }

  List<Cable> between(List<String> some, Set<String> others) {
    return some.stream()
        .flatMap(
            name ->
                cabling.cablesOf(name).stream()
                    .filter(cable -> others.contains(cable.peerOf(name))))
        .toList();
  }
}
