package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.fit.JobSizes;
import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.text.Words;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Puts into words why a job finds no nodes in a partition: the first of its needs that leaves too
 * few.
 */
record NoFitReason(JobNeeds job, Analysis analysis, NodeCapacities inventory) {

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
    if (job.submission.tasks() > 0 && job.submission.tasks() < job.partition.minNodes()) {
      return "It has "
          + Words.count(job.submission.tasks(), "task")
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
          + constraint()
          + ", and "
          + (matching.containsAll(required)
              ? partition() + " has " + matching.size() + "."
              : fold(required.minus(matching)) + " does not match.");
    }
    UsableNodes offers = new UsableNodes(job, inventory, matching, starting);
    NodeSet lacking = required.minus(offers.usable());
    if (!lacking.isEmpty()) {
      return "It needs " + need(offers, lacking) + ", which " + fold(lacking) + " cannot give.";
    }
    int usable = offers.usable().size();
    if (usable < job.minNodes) {
      String need = need(offers, matching.minus(offers.usable()));
      return usable == 0
          ? "No node of " + partition() + " can give " + need + "."
          : needsNodes() + " with " + need + ", and " + partition() + " has " + usable + ".";
    }
    return tooFewCpus(offers).orElseGet(() -> ofTopology(offers));
  }

  private Optional<String> tooFewCpus(UsableNodes offers) {
    long most = offers.mostCpus(offers.usable(), job.maxNodes);
    if (most >= job.cpus) {
      return Optional.empty();
    }
    String where =
        job.maxNodes < offers.usable().size()
            ? "the best " + Words.count(job.maxNodes, "node") + " of " + partition()
            : partition();
    Set<UsableCpus.Shortage> shortages =
        offers.byType().values().stream().map(UsableCpus::shortage).collect(Collectors.toSet());
    String bound =
        shortages.contains(UsableCpus.Shortage.MEMORY)
            ? " with " + memory()
            : shortages.contains(UsableCpus.Shortage.CPU_LIMIT)
                ? " under " + cpuLimit()
                : shortages.contains(UsableCpus.Shortage.GPU_DEFAULT) ? " under DefCpuPerGPU" : "";
    return Optional.of(
        "It needs "
            + Words.count(job.cpus, "CPU")
            + ", and "
            + where
            + " can give it "
            + Words.number(most)
            + bound
            + ".");
  }

  private String ofTopology(UsableNodes offers) {
    TopologyPlacer placer = new TopologyPlacer(job, analysis, inventory, offers);
    if (placer.placeAnywhere().isEmpty()) {
      return job.submission.constraint().quotas().isEmpty()
          ? "It needs "
              + Words.count(job.cpus, "CPU")
              + ", which the nodes that it names cannot give."
          : "No choice of its nodes in "
              + partition()
              + " meets the counts of "
              + constraint()
              + ".";
    }
    if (placer.place().isPresent()) {
      return "Its CPUs are rounded up to whole "
          + (job.wholeNodes ? "node" : job.select.unit().noun())
          + "s, and then "
          + memory()
          + " is more than a node has.";
    }
    Topology topology = analysis.cluster().topologies().of(job.partition);
    NodeSet required = job.submission.required();
    NodeSet unplaced = (required.isEmpty() ? offers.usable() : required).minus(topology.covered());
    if (required.isEmpty() ? unplaced.equals(offers.usable()) : !unplaced.isEmpty()) {
      return "The topology does not hold "
          + fold(unplaced)
          + ", so Slurm places no such job there.";
    }
    JobSizes sizes = TopologyFit.of(topology).sizes(offers.usable());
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
            ? "none has " + Words.count(job.cpus, "CPU") + " for it in " + partition() + "."
            : "the top switch of " + fold(required) + " cannot hold it.");
  }

  /** What the nodes that offer nothing fall short of. */
  private String need(UsableNodes offers, NodeSet lacking) {
    return inventory.types(lacking).keySet().stream()
        .map(type -> Objects.requireNonNull(offers.byType().get(type)).shortage())
        .distinct()
        .sorted()
        .map(
            shortage ->
                switch (shortage) {
                  case CPUS -> cpusOnNode();
                  case CPU_LIMIT ->
                      (job.wholeNodes ? "all its CPUs" : cpusOnNode()) + " under " + cpuLimit();
                  case GPU_DEFAULT -> cpusOnNode() + " under DefCpuPerGPU";
                  case GRES ->
                      job.gres.stream().map(Gres::toString).collect(Collectors.joining(","));
                  case MEMORY -> memory() + memoryCountedOver();
                })
        .collect(Collectors.joining(" and "));
  }

  private String memoryCountedOver() {
    if (job.memoryPerGpu > 0) {
      return job.exclusive ? " for all its GPUs" : "";
    }
    if (!job.memory.perCpu()) {
      return "";
    }
    return job.wholeNodes ? " for all its CPUs" : " for " + cpusOnNode();
  }

  private String cpusOnNode() {
    return Words.count(
        Math.max(job.leastCpus(), job.maxNodes == 1 ? job.cpus : job.cpusPerTask), "CPU");
  }

  private String memory() {
    JobRequest request = job.submission.request();
    String amount =
        job.memoryPerGpu > 0 ? Words.number(job.memoryPerGpu) + " MiB per GPU" : job.memory.label();
    return request.memory().isPresent() || request.has(JobOption.MEM_PER_GPU)
        ? amount
        : "the default of " + amount;
  }

  private String cpuLimit() {
    return "MaxCPUsPerNode=" + job.partition.attributes().text("MaxCPUsPerNode").orElse("");
  }

  private String constraint() {
    return JobOption.CONSTRAINT.spell(job.submission.request().text(JobOption.CONSTRAINT));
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
