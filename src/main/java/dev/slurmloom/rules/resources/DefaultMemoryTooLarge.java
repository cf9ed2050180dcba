package dev.slurmloom.rules.resources;

import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class DefaultMemoryTooLarge implements Rule {
  @Override
  public Description description() {
    return new Description(
        "default-memory-too-large",
        Severity.ERROR,
        "The memory default is more than some node has",
        """
        A job that names no memory is given the default. DefMemPerNode above a node's memory keeps every such job \
        off that node. DefMemPerCPU counts for each CPU that the job holds, threads included: where it times the \
        node's CPUs is above RealMemory less MemSpecLimit, such jobs cannot fill the node, and one that needs all of \
        it, as with --exclusive, is refused.
        The fix gives each partition concerned the largest default that its nodes can hold. Jobs that name \
        no memory then get less, so it is applied only when asked for by name. Where the default is too large only for a few \
        odd nodes, this is a warning with no fix: they should not set the default for the rest, and may belong in another partition.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Map<Pair, List<MemoryPlan>> bySetting =
        MemoryPlan.all(subject.cluster()).stream()
            .filter(plan -> !plan.tooSmall().isEmpty())
            .collect(
                Collectors.groupingBy(
                    plan -> plan.setting().orElseThrow().pair(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    bySetting.forEach((pair, plans) -> findings.accept(report(subject, pair, plans)));
  }

  private Finding report(Subject subject, Pair pair, List<MemoryPlan> plans) {
    List<MemoryPlan.Type> types = plans.stream().flatMap(plan -> plan.tooSmall().stream()).toList();
    List<String> nodes =
        subject.nodes().names(NodeSet.unionOf(types.stream().map(MemoryPlan.Type::nodes).toList()));
    List<String> names = MemoryDefaults.names(plans);
    boolean perCpu = plans.getFirst().amount().perCpu();
    MemoryPlan.Type worst =
        Collections.min(
            types,
            Comparator.comparingLong(
                type -> perCpu ? type.capacity().memoryPerCpu() : type.capacity().memory()));
    List<MemoryPlan> toLower = plans.stream().filter(MemoryPlan::defaultIsTooLarge).toList();
    Finding finding =
        finding(
                pair
                    + " is too large for "
                    + Words.count(nodes.size(), "node")
                    + " of "
                    + MemoryDefaults.partitions(names)
                    + ": "
                    + Words.hosts(nodes),
                consequence(subject.nodes().name(worst.nodes().first()), worst, perCpu))
            .at(pair.span())
            .onNodes(nodes)
            .onPartitions(names);
    return toLower.isEmpty()
        ? finding.withSeverity(Severity.WARNING)
        : finding.withFix(
            Fix.unsafe(perCpu ? MemoryDefaults.recommend(toLower) : lowerPerNode(toLower)));
  }

  private static String consequence(String node, MemoryPlan.Type type, boolean perCpu) {
    NodeCapacity capacity = type.capacity();
    String has = node + " has " + Words.number(capacity.memory()) + " MiB";
    return !perCpu || type.busyCpus() == 0
        ? has + " for jobs, so none that names no memory can run there."
        : has
            + " for "
            + Words.count(capacity.cpus(), "CPU")
            + ", so jobs that name no memory can use only "
            + type.busyCpus()
            + " of them. One that needs the whole node is refused with \"Requested node"
            + " configuration is not available\".";
  }

  private static Edit lowerPerNode(List<MemoryPlan> plans) {
    return MemoryDefaults.set(plans, plan -> MemoryAmount.perNode(plan.recommendedPerNode()));
  }
}
