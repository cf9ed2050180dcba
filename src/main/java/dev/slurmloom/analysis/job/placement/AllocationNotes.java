package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a user may not expect of a job that runs. */
record AllocationNotes(JobNeeds job, Analysis analysis, NodeCapacities capacities) {
  private static final List<String> ACCESS_KEYS =
      List.of(
          "AllowAccounts",
          "AllowGroups",
          "AllowQos",
          "DenyAccounts",
          "DenyQos",
          "AllocNodes",
          "RootOnly",
          "QOS");

  List<String> on(JobOutcome outcome) {
    return Stream.concat(
            job.notes.stream(),
            Stream.of(size(), rounding(outcome), memory(outcome), switches(outcome), access())
                .flatMap(Optional::stream))
        .toList();
  }

  private Optional<String> size() {
    int asked = job.request.count(JobOption.NODES);
    return note(
        asked > job.minNodes, "Slurm lowers -N to " + job.minNodes + ", the number of tasks.");
  }

  private Optional<String> rounding(JobOutcome outcome) {
    long asked =
        Math.max(
            Math.max(
                Math.max(job.cpus, job.gpuCpus(outcome.nodes().size())),
                (long) job.size.tasks() * job.cpusPerTask),
            (long) outcome.nodes().size() * job.leastCpus());
    return note(
        outcome.cpus() > asked
            && !job.request.asksWholeNodes()
            && job.notes.isEmpty()
            && (job.wholeNodes || job.gres.isEmpty())
            && job.tasksPerNode == 0,
        "It asks for "
            + Words.count(asked, "CPU")
            + " and is charged for "
            + Words.number(outcome.cpus())
            + ", because jobs here get whole "
            + (job.wholeNodes ? "node" : job.select.unit().noun())
            + "s.");
  }

  private Optional<String> memory(JobOutcome outcome) {
    if (!job.select.tracksMemory()) {
      return Optional.of("Memory is not scheduled here, so none is set aside for the job.");
    }
    if (job.request.memory().isPresent() || job.holdsMemoryByGpu()) {
      return Optional.empty();
    }
    boolean leavesSome =
        outcome.allocation().stream()
            .anyMatch(
                share ->
                    share.nodes().stream()
                        .anyMatch(node -> share.memory() < capacities.capacity(node).memory()));
    return job.wholeNodes
        ? note(
            leavesSome,
            "It holds every CPU but only the default memory. Add --mem=0 for all of it.")
        : note(
            job.memory.isAll(),
            "There is no memory default, so it takes all memory of its nodes and keeps other jobs"
                + " off them.");
  }

  private Optional<String> switches(JobOutcome outcome) {
    Topology topology = analysis.cluster().topologies().of(job.partition);
    int asked = job.request.count(JobOption.SWITCHES);
    if (asked == 0) {
      return Optional.empty();
    }
    if (!(topology instanceof Tree) || !analysis.schedulesBy(topology)) {
      return Optional.of("--switches has no effect, because no tree is in force here.");
    }
    NodeSet nodes = outcome.nodes();
    long leaves = topology.units().stream().filter(unit -> unit.nodes().intersects(nodes)).count();
    return note(
        leaves > asked,
        "This placement has "
            + Words.count(leaves, "leaf")
            + ". With --switches="
            + asked
            + " the job first waits for a tighter one, for 5 minutes at most unless max_switch_wait"
            + " says otherwise.");
  }

  private Optional<String> access() {
    List<String> set =
        ACCESS_KEYS.stream()
            .filter(
                key ->
                    job.partition
                        .attributes()
                        .text(key)
                        .filter(value -> !value.matches("(?i)all|no|"))
                        .isPresent())
            .toList();
    return note(
        !set.isEmpty(),
        "The partition's "
            + String.join(", ", set)
            + " may still keep the job out: who submits it is not modelled.");
  }

  private static Optional<String> note(boolean applies, String text) {
    return applies ? Optional.of(text) : Optional.empty();
  }
}
