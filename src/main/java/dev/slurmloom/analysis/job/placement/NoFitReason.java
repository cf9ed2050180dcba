package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.fit.JobSizes;
import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.analysis.job.request.GresRequest;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Puts into words why a job finds no nodes in a partition: the first of its needs that leaves too
 * few.
 */
record NoFitReason(JobNeeds job, Analysis analysis, NodeCapacities capacities) {

  String describe(boolean starting) {
    NodeSet members = job.partition.nodes().intersect(nodes().present());
    NodeSet required = job.submission.required();
    if (!members.containsAll(required)) {
      return "It asks for "
          + fold(required.minus(members))
          + ", which "
          + partition()
          + " cannot use.";
    }
    NodeSet allowed = members.intersect(job.submission.allowed());
    if (job.size.tasks() > 0 && job.size.tasks() < job.partition.minNodes()) {
      return "It has "
          + Words.count(job.size.tasks(), "task")
          + ", too few for MinNodes="
          + job.partition.minNodes()
          + " of "
          + partition()
          + ".";
    }
    if (job.minNodes > job.maxNodes) {
      return "Its tasks need "
          + Words.count(job.minNodes, "node")
          + ", and it may have only "
          + job.maxNodes
          + ".";
    }
    if (allowed.size() < job.minNodes) {
      return needsNodes()
          + ", and "
          + (allowed.equals(members) ? partition() + " has " : "-w and -x leave ")
          + allowed.size()
          + ".";
    }
    NodeSet matching =
        job.submission.constraint().choices().stream()
            .map(allowed::intersect)
            .max(Comparator.comparingInt(NodeSet::size))
            .orElse(allowed);
    if (matching.size() < job.minNodes || !matching.containsAll(required)) {
      return needsNodes()
          + " with "
          + job.request.spelt(JobOption.CONSTRAINT)
          + ", and "
          + (matching.containsAll(required)
              ? partition() + " has " + matching.size() + "."
              : fold(required.minus(matching)) + " does not match.");
    }
    UsableNodes usable = new UsableNodes(job, capacities, matching, starting);
    NodeSet lacking = required.minus(usable.nodes());
    if (!lacking.isEmpty()) {
      return "It needs " + need(usable, lacking) + ", which " + fold(lacking) + " cannot give.";
    }
    int fitting = usable.nodes().size();
    if (fitting < job.minNodes) {
      String need = need(usable, matching.minus(usable.nodes()));
      return fitting == 0
          ? "No node of " + partition() + " can give " + need + "."
          : needsNodes() + " with " + need + ", and " + partition() + " has " + fitting + ".";
    }
    return tooFewGres(usable).or(() -> tooFewCpus(usable)).orElseGet(() -> ofTopology(usable));
  }

  private Optional<String> tooFewGres(UsableNodes usable) {
    return IntStream.range(0, job.gres.size())
        .boxed()
        .flatMap(
            index -> {
              GresRequest gres = job.gres.get(index);
              long most = usable.mostGres(index, usable.nodes(), job.maxNodes);
              return Stream.of(
                      tooFew(
                          usable, gres.label(gres.perJob()) + " in all", most, words().gresBound()))
                  .filter(_ -> most < gres.perJob());
            })
        .findFirst();
  }

  private Optional<String> tooFewCpus(UsableNodes usable) {
    long most = usable.mostCpus(usable.nodes(), job.maxNodes);
    if (most >= job.cpus) {
      return Optional.empty();
    }
    String bound = words().cpuBound(Collections.max(usable.shortages()));
    return Optional.of(tooFew(usable, Words.count(job.cpus, "CPU"), most, bound));
  }

  private String tooFew(UsableNodes usable, String needed, long most, String bound) {
    String where =
        job.maxNodes < usable.nodes().size()
            ? "the best " + Words.count(job.maxNodes, "node") + " of " + partition()
            : partition();
    return "It needs "
        + needed
        + ", and "
        + where
        + " can give it "
        + Words.number(most)
        + bound
        + ".";
  }

  private String ofTopology(UsableNodes usable) {
    TopologyPlacer placer = new TopologyPlacer(job, analysis, capacities, usable);
    Optional<SortedMap<Integer, NodeShare>> placed = placer.place();
    if (placed.isPresent() && !job.size.nodeChoices().isEmpty()) {
      return "None of the sizes of "
          + job.request.spelt(JobOption.NODES)
          + " holds it in "
          + partition()
          + ".";
    }
    if (placed.filter(new TaskAllocator(job, capacities)::isShortOfTasks).isPresent()) {
      return "Its GPUs take "
          + Words.count(placed.orElseThrow().size(), "node")
          + ", and it has only "
          + Words.count(job.size.tasks(), "task")
          + " to put on them.";
    }
    if (placed.isPresent()) {
      return new TaskAllocator(job, capacities).hasRoomForTasks(placed.get())
          ? "Its CPUs are rounded up to whole "
              + (job.wholeNodes ? "node" : job.select.unit().noun())
              + "s, and then "
              + words().memory()
              + " is more than a node has."
          : "Slurm sets too few CPUs aside for its tasks on the nodes that it picks, and does not"
              + " pick again.";
    }
    if (placer.placeAnywhere().isEmpty()) {
      return withoutTopology();
    }
    if (job.request.has(JobOption.SPREAD_SEGMENTS)) {
      return "With --spread-segments each segment needs a block of its own, and "
          + partition()
          + " has too few for it.";
    }
    Topology topology = analysis.cluster().topologies().of(job.partition);
    NodeSet required = job.submission.required();
    NodeSet unplaced = (required.isEmpty() ? usable.nodes() : required).minus(topology.covered());
    if (required.isEmpty() ? unplaced.equals(usable.nodes()) : !unplaced.isEmpty()) {
      return "The topology does not hold "
          + fold(unplaced)
          + ", so Slurm places no such job there.";
    }
    JobSizes sizes = TopologyFit.of(topology).sizes(usable.nodes());
    if (!(topology instanceof Tree)) {
      return "The "
          + topology.kind().name().toLowerCase(Locale.ROOT)
          + " topology has no place for it. Without segments, the sizes that fit on its nodes in "
          + partition()
          + " are "
          + (sizes.largest() == 0 ? "none" : Words.brief(sizes.toString()))
          + ".";
    }
    String rule = "All nodes of a job must lie under one switch, and ";
    if (sizes.largest() < job.minNodes) {
      return rule
          + "in "
          + partition()
          + " the best has "
          + Words.count(sizes.largest(), "node")
          + " for it.";
    }
    return rule
        + (required.isEmpty()
            ? "none has " + words().resources() + " for it in " + partition() + "."
            : "the top switch of " + fold(required) + " cannot hold it.");
  }

  private String withoutTopology() {
    if (!job.submission.constraint().quotas().isEmpty()) {
      return "No choice of its nodes in "
          + partition()
          + " meets the counts of "
          + job.request.spelt(JobOption.CONSTRAINT)
          + (job.countsGresInAll()
              ? ", each of which must hold all its GPUs."
              : job.size.statesTasks() && job.tasksPerNode == 0
                  ? ", each of which must hold all its tasks unless it has --ntasks-per-node."
                  : ".");
    }
    if (job.request.has(JobOption.CONTIGUOUS)) {
      return "No run of consecutive nodes in " + partition() + " holds it, as --contiguous asks.";
    }
    return "It needs "
        + words().resources()
        + (job.submission.required().isEmpty()
            ? ", which Slurm finds no way to spread over the nodes of " + partition() + "."
            : ", which the nodes that it names cannot give.");
  }

  /** What the nodes that can give nothing fall short of. */
  private String need(UsableNodes usable, NodeSet lacking) {
    return capacities.types(lacking).keySet().stream()
        .map(type -> usable.share(type).shortage())
        .distinct()
        .sorted()
        .map(words()::lacking)
        .collect(Collectors.joining(" and "));
  }

  private NeedWords words() {
    return new NeedWords(job);
  }

  private String needsNodes() {
    return "It needs " + Words.count(job.minNodes, "node");
  }

  private String partition() {
    return "partition " + job.partition.name();
  }

  private String fold(NodeSet some) {
    return Words.brief(nodes().fold(some));
  }

  private NodeTable nodes() {
    return analysis.cluster().nodes();
  }
}
