package dev.slurmloom.analysis;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.cluster.state.NodeState;
import dev.slurmloom.cluster.state.StateListing;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A design's nodes as a listing of the running cluster has them, and the jobs that are left. */
public final class ClusterNow {
  private static final int PLACES_NAMED = 3;

  private final Analysis analysis;
  private final StateListing listing;
  private final NodeState[] states;
  private final Map<NodeState, NodeSet> byState = new LinkedHashMap<>();
  private final List<String> strangers = new ArrayList<>();
  private final NodeSet inService;
  private final NodeSet idle;
  private final Largest ofCluster;
  private final IdentityHashMap<Partition, Largest> ofPartitions = new IdentityHashMap<>();

  /**
   * The largest -N.
   *
   * @param inService once the jobs that run have ended
   * @param now at once, with --exclusive
   */
  public record Largest(int inService, int now) {}

  ClusterNow(Analysis analysis, StateListing listing) {
    this.analysis = analysis;
    this.listing = listing;
    NodeTable nodes = analysis.cluster().nodes();
    states = new NodeState[nodes.size()];
    listing
        .nodes()
        .forEach(
            (name, state) -> {
              int node = nodes.indexOf(name);
              if (node < 0) {
                strangers.add(name);
              } else {
                states[node] = state;
              }
            });
    NodeState future = NodeState.of(List.of(NodeCondition.FUTURE), "");
    Map<NodeState, IntStream.Builder> members = new LinkedHashMap<>();
    for (int node = 0; node < states.length; node++) {
      if (states[node] == null) {
        states[node] = nodes.present().contains(node) ? NodeState.UNLISTED : future;
      }
      members.computeIfAbsent(states[node], _ -> IntStream.builder()).add(node);
    }
    members.keySet().stream()
        .sorted(Comparator.comparing(NodeState::gravest))
        .forEach(
            state ->
                byState.put(
                    state,
                    NodeSet.of(Objects.requireNonNull(members.get(state)).build().toArray())));
    inService = where(NodeState::isInService).intersect(nodes.present());
    idle = with(NodeCondition.IDLE).intersect(nodes.present());
    ofCluster =
        new Largest(
            analysis.jobSizes(inService).largest(), analysis.jobSizes(idle, true).largest());
    for (Partition partition : analysis.cluster().partitions()) {
      ofPartitions.put(
          partition,
          new Largest(
              analysis.jobSizes(partition, inService).largest(),
              isUp(partition) ? analysis.jobSizes(partition, idle, true).largest() : 0));
    }
  }

  public StateListing listing() {
    return listing;
  }

  public NodeState state(int node) {
    return states[node];
  }

  public NodeSet where(Predicate<NodeState> test) {
    return NodeSet.unionOf(
        byState.entrySet().stream()
            .filter(each -> test.test(each.getKey()))
            .map(Map.Entry::getValue)
            .toList());
  }

  public NodeSet with(NodeCondition condition) {
    return where(state -> state.conditions().contains(condition));
  }

  /** Each node under its gravest condition, the gravest first. */
  public Map<NodeCondition, NodeSet> byCondition() {
    Map<NodeCondition, NodeSet> all = new EnumMap<>(NodeCondition.class);
    byState.forEach((state, nodes) -> all.merge(state.gravest(), nodes, NodeSet::union));
    return all;
  }

  public NodeSet inService() {
    return inService;
  }

  /** FUTURE nodes left out. */
  public NodeSet outOfService() {
    return analysis.cluster().nodes().present().minus(inService);
  }

  /** The nodes that are out of service, by state and reason, the gravest first. */
  public Map<NodeState, NodeSet> troubles() {
    Map<NodeState, NodeSet> troubles = new LinkedHashMap<>(byState);
    NodeSet out = outOfService();
    troubles.replaceAll((_, nodes) -> nodes.intersect(out));
    troubles.values().removeIf(NodeSet::isEmpty);
    return troubles;
  }

  /** The nodes that a job could have to itself at once. */
  public NodeSet idle() {
    return idle;
  }

  /** Whether a partition starts new jobs: as the listing says, else as the files do. */
  public boolean isUp(Partition partition) {
    return listing
        .partitionsUp()
        .getOrDefault(
            partition.name(),
            partition.attributes().text("State").orElse("UP").equalsIgnoreCase("UP"));
  }

  /** For a partition of all nodes, with no limits. */
  public Largest largestJob() {
    return ofCluster;
  }

  public Largest largestJob(Partition partition) {
    return Objects.requireNonNull(ofPartitions.get(partition), "a partition of another cluster");
  }

  /**
   * Whether Slurm's search misses idle nodes for a job of some size, only because it is exclusive.
   */
  public boolean missesWholeNodes(Partition partition, int size) {
    return analysis.jobSizes(partition, idle).contains(size)
        && !analysis.jobSizes(partition, idle, true).contains(size);
  }

  /** Such as {@code 120 of 128 nodes in service, 40 idle}. */
  public String tally() {
    return "%s of %s in service, %s idle"
        .formatted(
            Words.number(inService.size()),
            Words.count(analysis.nodeCount(), "node"),
            Words.number(idle.size()));
  }

  /** What the listing lacks or has too much of, in sentences. */
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    if (!listing.cutShort().isEmpty()) {
      int more = listing.cutShort().size() - PLACES_NAMED;
      caveats.add(
          "The listing is cut short: "
              + listing.cutShort().stream().limit(PLACES_NAMED).collect(Collectors.joining("; "))
              + (more > 0 ? "; and in " + Words.count(more, "more place") + "." : "."));
    }
    NodeSet unlisted = with(NodeCondition.NOT_LISTED);
    if (!unlisted.isEmpty()) {
      boolean one = unlisted.size() == 1;
      caveats.add(
          Words.count(unlisted.size(), "node")
              + (one ? " is not listed, and counts" : " are not listed, and count")
              + " as out of service: "
              + Words.brief(analysis.cluster().nodes().fold(unlisted))
              + ". "
              + whyUnlisted());
    }
    if (!strangers.isEmpty()) {
      caveats.add(
          "The listing names "
              + Words.count(strangers.size(), "node")
              + " that the files do not define: "
              + Words.hosts(strangers)
              + ".");
    }
    return caveats;
  }

  private String whyUnlisted() {
    if (!strangers.isEmpty() && strangers.size() == listing.nodes().size()) {
      return "Is it a listing of another cluster?";
    }
    return listing.cutShort().isEmpty()
            && listing.nodes().values().stream().noneMatch(NodeState::isInService)
        ? "sinfo -R lists only nodes in trouble; give the output of plain sinfo with it."
        : "The listing may be cut short or filtered; scontrol -a show nodes lists every node.";
  }
}
