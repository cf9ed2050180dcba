package dev.slurmloom.change.jobs;

import dev.slurmloom.change.JobRisk;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says whether a change would kill or requeue one running or pending job. */
final class LossJudge {
  /** From best to worst. */
  enum Fate {
    LIVES,
    /** Unless it was submitted to a partition that the listing does not show. */
    PRESUMED_TO_LIVE,
    MAY_BE_LOST,
    LOST
  }

  /** The cause is a phrase that follows a count of jobs. */
  record Answer(Fate fate, String cause) {
    static final Answer LIVES = new Answer(Fate.LIVES, "");
  }

  /** A risk with its names looked up, and its words put together, once for all jobs. */
  private record Risk(
      JobRisk.Kind kind, Set<String> names, NodeSet nodes, String where, String cause) {}

  private final Cluster cluster;
  private final Release release;
  private final List<Risk> risks;

  /** The cluster is the one that runs now, and the release the oldest of its daemons. */
  LossJudge(Cluster cluster, Release release, List<JobRisk> risks) {
    this.cluster = cluster;
    this.release = release;
    this.risks =
        risks.stream()
            .map(
                risk ->
                    new Risk(
                        risk.kind(),
                        Set.copyOf(risk.names()),
                        cluster.nodes().setOf(risk.nodes()),
                        risk.nodes().isEmpty()
                            ? Words.brief(String.join(", ", risk.names()))
                            : Words.hosts(risk.nodes()),
                        ", because " + risk.cause()))
            .toList();
  }

  Answer judge(JobRow row, JobState state, ListedPartitions partitions) {
    Answer worst = Answer.LIVES;
    for (Risk risk : state == JobState.FINISHED ? List.<Risk>of() : risks) {
      Answer answer =
          switch (risk.kind) {
            case ALL -> new Answer(Fate.LOST, "running or pending" + risk.cause);
            case RUNNING ->
                state == JobState.PENDING
                    ? Answer.LIVES
                    : new Answer(Fate.LOST, "running" + risk.cause);
            case ON_NODES -> state == JobState.PENDING ? Answer.LIVES : onNodes(row, risk);
            case NAMING_NODES -> namingNodes(row, state, partitions, risk);
            case IN_PARTITION -> inPartition(row, state, partitions, risk);
          };
      worst = answer.fate.compareTo(worst.fate) > 0 ? answer : worst;
    }
    return state == JobState.UNKNOWN && worst.fate != Fate.LIVES
        ? new Answer(Fate.MAY_BE_LOST, "that may be running or pending; the listing does not say")
        : worst;
  }

  private Answer onNodes(JobRow row, Risk risk) {
    JobField field = row.nodesField();
    List<String> held = hosts(row.text(field)).orElse(List.of());
    String count = row.text(JobField.NODES);
    boolean counted = count.equals(Integer.toString(held.size()));
    // A cut name may be another node's whole name, unless a bracket closes it.
    boolean whole =
        !held.isEmpty()
            && (row.mayBeCut(field)
                ? counted && (row.text(field).endsWith("]") || isNoPrefix(held.getLast()))
                : counted || !count.matches("\\d+") || row.mayBeCut(JobField.NODES));
    List<String> sure = whole || held.isEmpty() ? held : held.subList(0, held.size() - 1);
    if (sure.stream().anyMatch(risk.names::contains)) {
      return new Answer(Fate.LOST, "running on " + risk.where + risk.cause);
    }
    return whole
        ? Answer.LIVES
        : new Answer(
            Fate.MAY_BE_LOST,
            "that may run on " + risk.where + "; the node list is cut or missing");
  }

  private boolean isNoPrefix(String node) {
    return cluster.nodes().indexOf(node) >= 0
        && cluster.nodes().all().stream()
            .mapToObj(cluster.nodes()::name)
            .noneMatch(name -> name.length() > node.length() && name.startsWith(node));
  }

  private Answer namingNodes(JobRow row, JobState state, ListedPartitions partitions, Risk risk) {
    Optional<List<String>> required = wholeHosts(row, JobField.REQUIRED);
    if (required.orElse(List.of()).stream().anyMatch(risk.names::contains)) {
      return new Answer(Fate.LOST, "requiring " + risk.where + " by name" + risk.cause);
    }
    Optional<List<String>> excluded =
        release.has(Behaviour.JOB_OUTLIVES_EXCLUDED_NODE)
            ? Optional.of(List.of())
            : wholeHosts(row, JobField.EXCLUDED);
    if (excluded.orElse(List.of()).stream().anyMatch(risk.names::contains)) {
      return new Answer(Fate.LOST, "excluding " + risk.where + " by name" + risk.cause);
    }
    // A running job holds the nodes that it requires, and is judged by those.
    if (required.isEmpty() && state != JobState.RUNNING && mayUse(partitions, risk.nodes)) {
      return new Answer(
          Fate.MAY_BE_LOST, "that may require " + risk.where + " (-w); the listing does not say");
    }
    return excluded.isPresent()
        ? Answer.LIVES
        : new Answer(
            Fate.MAY_BE_LOST, "that may exclude " + risk.where + " (-x); the listing does not say");
  }

  private boolean mayUse(ListedPartitions partitions, NodeSet nodes) {
    return partitions.open()
        || partitions
            .possible()
            .anyMatch(
                name ->
                    cluster.partition(name).map(it -> it.nodes().intersects(nodes)).orElse(true));
  }

  private Answer inPartition(JobRow row, JobState state, ListedPartitions partitions, Risk risk) {
    Answer lost = new Answer(Fate.LOST, "in partition " + risk.where + risk.cause);
    Answer doubt =
        new Answer(
            Fate.MAY_BE_LOST,
            "that may be in partition " + risk.where + "; the column is cut or missing");
    boolean oneIsEnough = release.has(Behaviour.JOB_OUTLIVES_ONE_OF_ITS_PARTITIONS);
    if (oneIsEnough && partitions.certain().stream().anyMatch(name -> !isRemoved(name))) {
      return Answer.LIVES;
    }
    boolean allMeant = risk.names.containsAll(partitions.oneOf());
    if (partitions.certain().stream().anyMatch(risk.names::contains)) {
      return oneIsEnough && !allMeant ? doubt : lost;
    }
    if (allMeant && !partitions.oneOf().isEmpty()) {
      return lost;
    }
    if (partitions.open() || partitions.oneOf().stream().anyMatch(risk.names::contains)) {
      return doubt;
    }
    if (oneIsEnough || state == JobState.PENDING) {
      return Answer.LIVES;
    }
    if (!row.has(JobField.SUBMITTED_TO)) {
      return new Answer(
          Fate.PRESUMED_TO_LIVE,
          "running in another partition, and lost only if submitted to "
              + risk.where
              + " as well (-p with a list); the listing does not say");
    }
    return List.of(row.text(JobField.SUBMITTED_TO).split(",", -1)).stream()
            .anyMatch(risk.names::contains)
        ? new Answer(Fate.LOST, "also submitted to partition " + risk.where + risk.cause)
        : Answer.LIVES;
  }

  private boolean isRemoved(String partition) {
    return risks.stream()
        .anyMatch(risk -> risk.kind == JobRisk.Kind.IN_PARTITION && risk.names.contains(partition));
  }

  private static Optional<List<String>> wholeHosts(JobRow row, JobField field) {
    return Optional.ofNullable(row.whole(field)).flatMap(LossJudge::hosts);
  }

  /** Empty if the text is no host list. */
  private static Optional<List<String>> hosts(String text) {
    if (text.isEmpty()) {
      return Optional.of(List.of());
    }
    try {
      return text.startsWith("(") || text.contains("[") != text.contains("]")
          ? Optional.empty()
          : Optional.of(Hostlist.expand(text));
    } catch (HostlistException _) {
      return Optional.empty();
    }
  }
}
