package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedSwitch;
import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.following.TreeMatch;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.topology.TopologyChange;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Changes cables until they are as a topology says, on every rail. New cables and switches are made
 * like their neighbours. What cannot be done so is refused.
 */
final class Recabling {
  /** The real switches of a unit. */
  private record Switches(String network, List<String> names) {}

  private final Following following;
  private final Topology topology;
  private final Cabling cabling;
  private final TreeMatch match;
  private final CablingChange change;
  private final CableCopier copier;
  private final Map<String, Switches> switches = new HashMap<>();
  private final Set<String> freshLeaves = new HashSet<>();
  private final Set<List<Switches>> linked = new HashSet<>();

  Recabling(Following following, TreeMatch match) {
    this.following = following;
    this.topology = following.topology();
    this.cabling = following.cluster().cabling();
    this.match = match;
    this.change = new CablingChange(cabling);
    this.copier = new CableCopier(change);
    match
        .members()
        .forEach(
            (unit, names) ->
                switches.put(
                    unit, new Switches(match.partner(unit).orElseThrow().network(), names)));
  }

  /**
   * Mends some of the match's differences, and makes no others.
   *
   * @param nodes each with the leaf that it is to be cabled to
   */
  Design apply(
      Design design, Map<String, String> nodes, List<String> extra, List<FollowedSwitch> missing) {
    List<String> off = nodes.keySet().stream().filter(node -> "".equals(nodes.get(node))).toList();
    if (!off.isEmpty()) {
      throw refusal(
          Words.hosts(off)
              + " cannot be left out while cabled to "
              + match.nameOf(home(off.getFirst()).orElseThrow())
              + ". Remove the cables");
    }
    // Every port is freed before any is taken, so that full leaves can exchange nodes.
    missing.forEach(this::unlink);
    nodes.keySet().forEach(node -> toHome(node).forEach(change::remove));
    Map<String, List<String>> byLeaf = new LinkedHashMap<>();
    nodes.forEach((node, leaf) -> byLeaf.computeIfAbsent(leaf, _ -> new ArrayList<>()).add(node));
    byLeaf.forEach(this::cable);
    for (TopologyUnit unit : match.units()) {
      if (extra.contains(unit.name()) || unit.children().stream().anyMatch(freshLeaves::contains)) {
        link(unit);
      }
    }
    Design recabled = change.writeRows(design);
    Cluster after = following.cluster().after(recabled);
    TreeMatch now =
        new Following(after, TopologyChange.topology(after, topology.name()), following.networks())
            .match();
    if (now.misplaced().size()
            > match.misplaced().size()
                - nodes.keySet().stream().filter(match.misplaced()::containsKey).count()
        || now.extra().size() > match.extra().size() - extra.size()
        || now.missing().size() > match.missing().size() - missing.size()) {
      throw refusal("no cables like the others give that tree. Change the cables");
    }
    return recabled;
  }

  private void cable(String leaf, List<String> nodes) {
    FollowedSwitch model = match.partner(leaf).orElseGet(() -> modelFor(leaf, nodes));
    Switches target = switches.computeIfAbsent(leaf, _ -> newLeaf(leaf, model));
    String neighbour =
        Collections.max(model.nodes(), Comparator.comparingInt(node -> toHome(node).size()));
    UnaryOperator<String> onTarget = name -> target.names.get(model.members().indexOf(name));
    for (String node : nodes) {
      FollowedSwitch home = home(node).orElse(null);
      if (home == null || rank(home.network()) > rank(target.network)) {
        toHome(neighbour).forEach(cable -> copier.copy(cable, neighbour, node, onTarget));
        if (cabling.cablesOf(node).isEmpty()) {
          copier.copyOthers(neighbour, node, target.network);
        }
      } else if (home.network().equals(target.network)) {
        for (Cable cable : toHome(node)) {
          String rail =
              toHome(neighbour).stream()
                  .filter(other -> !cable.at(node).port().isEmpty())
                  .filter(other -> other.at(neighbour).port().equals(cable.at(node).port()))
                  .map(other -> onTarget.apply(other.awayFrom(neighbour).device()))
                  .findFirst()
                  .orElseGet(
                      () ->
                          target.names.get(
                              home.members().indexOf(cable.awayFrom(node).device())
                                  % target.names.size()));
          change.replug(cable, node, rail);
        }
      } else {
        throw refusal(
            "%s is on %s, which comes before %s, the network of %s. Remove its cables there"
                .formatted(node, home.network(), target.network, leaf));
      }
    }
  }

  /** The leaf that a new one is to be like: the nearest in the topology, else its nodes' own. */
  private FollowedSwitch modelFor(String leaf, List<String> nodes) {
    List<String> above = topology.graph().parents(leaf);
    while (!above.isEmpty()) {
      BitSet siblings = new BitSet();
      above.forEach(parent -> siblings.or(match.reach(parent)));
      if (!siblings.isEmpty()) {
        return match.tree().switches().get(siblings.length() - 1);
      }
      above =
          above.stream()
              .flatMap(unit -> topology.graph().parents(unit).stream())
              .distinct()
              .toList();
    }
    return nodes.stream()
        .flatMap(node -> home(node).stream())
        .findFirst()
        .orElseThrow(() -> refusal(leaf + " has no neighbour to be cabled like. Lay its cables"));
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
    if (cabling.device(name).isEmpty() && following.cluster().nodes().indexOf(name) < 0) {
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
      throw refusal(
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
      throw refusal(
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
  private void unlink(FollowedSwitch parent) {
    BitSet written = match.unitOf(parent).map(match::reach).orElseGet(BitSet::new);
    for (FollowedSwitch child : parent.children()) {
      if (!child.reach().intersects(written)) {
        between(child.members(), Set.copyOf(parent.members())).forEach(change::remove);
      }
    }
  }

  private List<Cable> between(List<String> some, Set<String> others) {
    return some.stream()
        .flatMap(
            name ->
                cabling.cablesOf(name).stream()
                    .filter(cable -> others.contains(cable.awayFrom(name).device())))
        .toList();
  }

  private List<Cable> toHome(String node) {
    return between(
        List.of(node), Set.copyOf(home(node).map(FollowedSwitch::members).orElse(List.of())));
  }

  private Optional<FollowedSwitch> home(String node) {
    return match.tree().leafOf(node);
  }

  private int rank(String network) {
    return following.networks().indexOf(network);
  }

  private static EditRefused refusal(String reasonAndRemedy) {
    return new EditRefused(
        "The topology follows the cables, and " + reasonAndRemedy + ", or stop following them.");
  }
}
