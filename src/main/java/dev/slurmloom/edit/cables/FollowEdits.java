package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedTree;
import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.analysis.following.TreeMatch;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyChange;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Makes a topology follow networks, and brings it back in step with them. */
public final class FollowEdits {
  private static final Pattern OUT_OF_BAND = Pattern.compile("(?i).*(?:oob|bmc|ipmi|console).*");
  private static final Pattern SIDE = Pattern.compile("(?i).*(?:mgmt|mgt|manag|admin|stor).*");

  private FollowEdits() {}

  /** Follows these networks, in this order, and rewrites what differs. With none, it stops. */
  public static Edit follow(String topology, List<String> networks) {
    if (networks.isEmpty()) {
      return unfollow(topology);
    }
    List<String> distinct = networks.stream().distinct().toList();
    return Edit.ofNotes(
            "Follow " + String.join(", ", distinct),
            notes -> notes.withTopology(topology, own -> own.following(distinct)))
        .then(rewrite(topology))
        .verbatim();
  }

  /** The topology stays as it is, and is edited by hand from then on. */
  public static Edit unfollow(String topology) {
    return Edit.ofNotes(
        "Stop following the cables",
        notes -> notes.withTopology(topology, own -> own.following(List.of())));
  }

  /** Gives up what was written by hand. A node with no cable stays with its neighbours. */
  public static Edit rewrite(String topology) {
    return bringInStep(
        "Rewrite the topology from the cables",
        topology,
        (design, following) ->
            enablePlugin(
                following,
                new TreeRewrite(following, Map.of(), HandEdits.NONE, _ -> false).apply(design)));
  }

  /** Moves, lays and removes cables until they are as the topology says. */
  public static Edit recable(String topology) {
    return bringInStep(
        "Recable as the topology says",
        topology,
        (design, following) -> {
          TreeMatch match = following.match();
          return new Recabling(following, match)
              .apply(design, match.misplaced(), match.extra(), match.missing());
        });
  }

  /** Gives the nodes that have a leaf and no cable the cables of their neighbours. */
  public static Edit cableLikeNeighbours(String topology) {
    return bringInStep(
        "Cable like its neighbours",
        topology,
        (design, following) -> {
          TreeMatch match = following.match();
          return new Recabling(following, match)
              .apply(design, match.uncabled(), List.of(), List.of());
        });
  }

  private static Edit bringInStep(
      String name, String topology, BiFunction<Design, Following, Design> how) {
    return new Edit(
            name, (design, cluster) -> how.apply(design, comparable(design, cluster, topology)))
        .verbatim();
  }

  /** The networks in the order that suits a topology: compute first, and management last. */
  public static List<String> usualOrder(Cabling cabling, Collection<String> networks) {
    return networks.stream()
        .filter(name -> !OUT_OF_BAND.matcher(name).matches())
        .sorted(Comparator.comparingInt(name -> rank(cabling, name)))
        .toList();
  }

  private static int rank(Cabling cabling, String network) {
    String kind = cabling.network(network).map(Network::kind).orElse("");
    boolean ethernet =
        kind.equalsIgnoreCase("Ethernet") || (kind.isEmpty() && network.startsWith("eth"));
    return (SIDE.matcher(network).matches() ? 2 : 0) + (ethernet ? 1 : 0);
  }

  /**
   * For an import, which has written its rows and said in the notes what each topology follows. No
   * node that the topology had changes its island; where the cables ask for that, it is a finding.
   * The edit that returns the result is to be {@link Edit#verbatim}.
   */
  public static Design afterImport(Design before, Cluster cluster, Design imported) {
    return followed(before, cluster, imported, Map.of(), true);
  }

  /** Rewrites the lines that a change of cables bears on, in each topology that follows them. */
  static Design afterChange(
      Design before, Cluster cluster, Design changed, Map<String, String> renamed) {
    return followed(before, cluster, followNewNetworks(cluster, changed), renamed, false);
  }

  private static Design followed(
      Design before,
      Cluster cluster,
      Design changed,
      Map<String, String> renamed,
      boolean imported) {
    Design design = changed;
    Cluster after = cluster;
    for (String name : following(changed)) {
      after = after.after(design);
      Topology topology = after.topologies().named(name).orElse(null);
      if (topology == null) {
        continue;
      }
      Following now = Following.of(after, design.notes(), topology);
      FollowedTree was = new FollowedTree(cluster, before.notes().topology(name).follows());
      if (!now.isTree() || now.topologyObstacle().isPresent() || was.isSameAs(now.tree())) {
        continue;
      }
      if (imported && now.obstacle().isPresent()) {
        continue;
      }
      NewNames.require(now.obstacle());
      TreeMatch old = new TreeMatch(topology, after.nodes(), was);
      Map<String, List<String>> known = old.members();
      known.replaceAll(
          (_, members) -> members.stream().map(each -> renamed.getOrDefault(each, each)).toList());
      HandEdits kept = HandEdits.in(old, List.of());
      if (imported) {
        kept.nodes().addAll(IslandMoves.between(topology, after.nodes(), now.tree()));
      }
      Design rewritten = new TreeRewrite(now, known, kept, was::has).apply(design);
      if (!imported || IslandMoves.none(now, after.after(rewritten))) {
        design = enablePlugin(now, rewritten);
      }
    }
    return design;
  }

  private static List<String> following(Design design) {
    return design.notes().topologies().values().entrySet().stream()
        .filter(entry -> !entry.getValue().follows().isEmpty())
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * A network that gets its first cable is followed at once, unless the topology has nodes that
   * were placed by hand.
   */
  private static Design followNewNetworks(Cluster before, Design changed) {
    Following now = Following.of(before, changed.notes(), before.topologies().standard());
    if (!now.isTree() || (now.networks().isEmpty() && !now.topology().isEmpty())) {
      return changed;
    }
    Cabling cabling = before.after(changed).cabling();
    List<String> fresh =
        usualOrder(
            cabling,
            cabling.networks().stream()
                .map(Network::name)
                .filter(name -> hasCables(cabling, name) && !hasCables(before.cabling(), name))
                .filter(name -> !now.networks().contains(name))
                .toList());
    if (fresh.isEmpty()
        || !before.nodes().names(now.topology().covered()).stream().allMatch(now.tree()::has)) {
      return changed;
    }
    List<String> networks = new ArrayList<>(now.networks());
    for (String name : fresh) {
      int at = networks.size();
      while (at > 0 && rank(cabling, networks.get(at - 1)) > rank(cabling, name)) {
        at--;
      }
      networks.add(at, name);
    }
    return changed.withNotes(
        notes -> notes.withTopology(now.topology().name(), own -> own.following(networks)));
  }

  private static boolean hasCables(Cabling cabling, String network) {
    return cabling.network(network).filter(own -> !own.cables().isEmpty()).isPresent();
  }

  /** The first switches of a design are of no use until slurm.conf names the plugin. */
  private static Design enablePlugin(Following before, Design rewritten) {
    if (!before.topology().isEmpty() || before.topology().entry().isPresent()) {
      return rewritten;
    }
    Cluster after = before.cluster().after(rewritten);
    return after.hasSlurmConf()
            && after.settings().pair("TopologyPlugin").isEmpty()
            && !after.topologies().standard().isEmpty()
        ? TopologyEdits.enable(before.topology().name()).apply(rewritten, after)
        : rewritten;
  }

  private static Following comparable(Design design, Cluster cluster, String topology) {
    Following following =
        Following.of(cluster, design.notes(), TopologyChange.topology(cluster, topology));
    if (following.networks().isEmpty()) {
      throw new EditRefused("The topology follows no network.");
    }
    if (!following.isTree()) {
      throw new EditRefused(
          "Only a tree can follow cables, and this is a "
              + following.topology().kind().plugin()
              + " topology.");
    }
    NewNames.require(following.obstacle());
    following.networks().forEach(network -> CableEdits.network(cluster.cabling(), network));
    return following;
  }
}
