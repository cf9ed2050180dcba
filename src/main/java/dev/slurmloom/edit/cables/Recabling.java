package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedSwitch;
import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.following.TreeMatch;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.SwitchRecabling.Switches;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Changes cables until they are as a topology says, on every rail. New cables and switches are made
 * like their neighbours. What cannot be done so is refused.
 */
final class Recabling {

  private final Following following;
  private final Topology topology;
  private final Cabling cabling;
  private final TreeMatch match;
  private final CablingChange change;
  private final CableCopier copier;
  private final SwitchRecabling switches;

  Recabling(Following following, TreeMatch match) {
    this.following = following;
    this.topology = following.topology();
    this.cabling = following.cluster().cabling();
    this.match = match;
    this.change = new CablingChange(cabling);
    this.copier = new CableCopier(change);
    this.switches = new SwitchRecabling(following.cluster(), match, change);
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
    missing.forEach(switches::unlink);
    nodes.keySet().forEach(node -> toHome(node).forEach(change::remove));
    Map<String, List<String>> byLeaf = new LinkedHashMap<>();
    nodes.forEach((node, leaf) -> byLeaf.computeIfAbsent(leaf, _ -> new ArrayList<>()).add(node));
    byLeaf.forEach(this::cable);
    switches.link(extra);
    Design recabled = change.writeRows(design);
    TreeMatch now = following.in(following.cluster().after(recabled)).match();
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
    Switches target = switches.ofLeaf(leaf, model);
    String neighbour =
        Collections.max(model.nodes(), Comparator.comparingInt(node -> toHome(node).size()));
    UnaryOperator<String> onTarget = name -> target.names().get(model.members().indexOf(name));
    Map<Optional<Hardware>, String> likeByHardware = new HashMap<>();
    for (String node : nodes) {
      FollowedSwitch home = home(node).orElse(null);
      if (home == null || rank(home.network()) > rank(target.network())) {
        String like =
            likeByHardware.computeIfAbsent(hardware(node), own -> mostLike(own, model.nodes()));
        toHome(like).forEach(cable -> copier.copy(cable, like, node, onTarget));
        if (cabling.cablesOf(node).isEmpty()) {
          copier.copyOthers(like, node, target.network());
        }
      } else if (home.network().equals(target.network())) {
        for (Cable cable : toHome(node)) {
          // To the leaf that the neighbour has on this adapter, or else to the one of the same
          // rank.
          String adapter = cable.at(node).port();
          int rail =
              toHome(neighbour).stream()
                  .filter(other -> !adapter.isEmpty() && other.at(neighbour).port().equals(adapter))
                  .map(other -> model.members().indexOf(other.peerOf(neighbour)))
                  .findFirst()
                  .orElseGet(
                      () -> home.members().indexOf(cable.peerOf(node)) % target.names().size());
          change.replug(cable, node, target.names().get(rail));
        }
      } else {
        throw refusal(
            "%s is on %s, which comes before %s, the network of %s. Remove its cables there"
                .formatted(node, home.network(), target.network(), leaf));
      }
    }
  }

  /** The best cabled of the nodes with this hardware, or else of them all. */
  private String mostLike(Optional<Hardware> hardware, Collection<String> nodes) {
    return Collections.max(
        nodes,
        Comparator.comparing((String node) -> hardware(node).equals(hardware))
            .thenComparingInt(node -> toHome(node).size())
            .thenComparingInt(node -> cabling.cablesOf(node).size()));
  }

  private Optional<Hardware> hardware(String node) {
    NodeTable table = following.cluster().nodes();
    int index = table.indexOf(node);
    return index < 0 ? Optional.empty() : table.groupOf(index).map(NodeGroup::hardware);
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

  /** A node's cables to the leaf on which the cables now put it. */
  private List<Cable> toHome(String node) {
    return switches.between(
        List.of(node), Set.copyOf(home(node).map(FollowedSwitch::members).orElse(List.of())));
  }

  private Optional<FollowedSwitch> home(String node) {
    return match.tree().leafOf(node);
  }

  private int rank(String network) {
    return following.networks().indexOf(network);
  }

  static EditRefused refusal(String reasonAndRemedy) {
    return new EditRefused(
        "The topology follows the cables, and " + reasonAndRemedy + ", or stop following them.");
  }
}
