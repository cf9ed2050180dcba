package dev.slurmloom.analysis.following;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.network.FabricTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One topology and the networks that it follows, which may be none. */
public record Following(Cluster cluster, Topology topology, List<String> networks) {
  /** How a topology stands to its cables. */
  public enum State {
    NOT_FOLLOWING("not following the cables"),
    IN_STEP("in step with the cables"),
    OUT_OF_STEP("out of step with the cables"),
    /** A row of the tables, or the topology, has a mistake that may hide anything. */
    UNKNOWN("not compared with the cables");

    private final String words;

    State(String words) {
      this.words = words;
    }

    /** To follow "topology.conf is". */
    public String words() {
      return words;
    }
  }

  public static Following of(Cluster cluster, Notes notes, Topology topology) {
    return new Following(cluster, topology, notes.topology(topology.name()).follows());
  }

  /** The same topology and networks after an edit, which must have kept the topology. */
  public Following in(Cluster later) {
    return new Following(later, later.topologies().named(topology.name()).orElseThrow(), networks);
  }

  /** For each topology that follows any network. */
  public static List<Following> all(Cluster cluster, Notes notes) {
    return cluster.topologies().all().stream()
        .map(topology -> of(cluster, notes, topology))
        .filter(each -> !each.networks.isEmpty())
        .toList();
  }

  /** Cheap once the rules have run, since the trees of the networks are kept. */
  public State state() {
    if (networks.isEmpty()) {
      return State.NOT_FOLLOWING;
    }
    if (!isTree() || !unknownNetworks().isEmpty()) {
      return State.OUT_OF_STEP;
    }
    if (obstacle().isPresent()) {
      return State.UNKNOWN;
    }
    return match().agrees() && !hasNoCables() ? State.IN_STEP : State.OUT_OF_STEP;
  }

  /** Whether it is a tree, or becomes one with its first switch. */
  public boolean isTree() {
    return topology.takesUnits() && topology.unitKind() == TopologyKind.TREE;
  }

  /** Those that neither cables.csv nor slurmloom.json has. */
  public List<String> unknownNetworks() {
    return networks.stream().filter(name -> cluster.cabling().network(name).isEmpty()).toList();
  }

  /** Whether the topology has nodes, and the networks have none. */
  public boolean hasNoCables() {
    return tree().switches().isEmpty() && !topology.covered().isEmpty();
  }

  /** What has to be mended before the two can be compared, as a sentence. */
  public Optional<String> obstacle() {
    return cluster.cabling().faults().stream()
        .findFirst()
        .map(FabricTable.Fault::mendFirst)
        .or(this::topologyObstacle);
  }

  /** As {@link #obstacle}, where it lies in Slurm's own files. */
  public Optional<String> topologyObstacle() {
    boolean broken =
        cluster.topologies().flaws().stream()
                .anyMatch(flaw -> flaw.kind() == TopologyFlaw.Kind.YAML_SCHEMA)
            || !topology.graph().cycles().isEmpty()
            || !topology.repeatedUnits().isEmpty()
            || topology.units().stream().anyMatch(Following::isBroken);
    if (broken) {
      return Optional.of("Mend the mistakes in the topology first.");
    }
    return cluster.nodesAreKnown()
        ? Optional.empty()
        : Optional.of("Mend slurm.conf first: some of its nodes cannot be read.");
  }

  private static boolean isBroken(TopologyUnit unit) {
    return (!unit.isLeaf() && !unit.nodes().isEmpty())
        || (unit.listed() != null && unit.listed().list().error() != null)
        || (unit.childList() != null && unit.childList().error() != null);
  }

  /** The units that each stand for several real switches, with those. */
  public Map<String, List<String>> mergedSwitches() {
    if (networks.isEmpty() || !isTree() || obstacle().isPresent()) {
      return Map.of();
    }
    Map<String, List<String>> members = match().members();
    members.values().removeIf(real -> real.size() < 2);
    return members;
  }

  public FollowedTree tree() {
    return new FollowedTree(cluster, networks);
  }

  public TreeMatch match() {
    return new TreeMatch(topology, cluster.nodes(), tree());
  }
}
