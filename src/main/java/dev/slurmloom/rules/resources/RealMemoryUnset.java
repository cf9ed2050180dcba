package dev.slurmloom.rules.resources;

import dev.slurmloom.analysis.memory.MemorySetting;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.SharingEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

final class RealMemoryUnset implements Rule {
  @Override
  public Description description() {
    return new Description(
        "real-memory-unset",
        Severity.WARNING,
        "Nodes do not state their RealMemory",
        """
        Slurm does not detect memory: without RealMemory a node has 1 MiB, and takes no job that asks for more. \
        It is an error where a memory default applies, as then every job does; a warning where memory is \
        scheduled; and otherwise a note. Up to 19.05, FastSchedule=0 goes by what each node reports.
        Run slurmd -C on a node for its figure, and round down. The fixes copy the figure of nodes with the same \
        CPUs, or stop scheduling memory.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    NodeSet inUse =
        NodeSet.unionOf(cluster.partitions().stream().map(Partition::nodes).toList())
            .intersect(subject.nodes().present());
    List<NodeGroup> groups =
        subject.nodes().runs().stream()
            .filter(
                group ->
                    group.attributes().pair("RealMemory").isEmpty()
                        && group.nodes().intersects(inUse))
            .toList();
    boolean reported =
        subject.release().has(Behaviour.SCHEDULES_BY_REPORTED_HARDWARE)
            && cluster.settings().number("FastSchedule").orElse(1) == 0;
    if (groups.isEmpty() || reported || !cluster.nodesAreKnown()) {
      return;
    }
    NodeSet unset =
        NodeSet.unionOf(groups.stream().map(NodeGroup::nodes).toList()).intersect(inUse);
    List<Partition> holding =
        cluster.partitions().stream()
            .filter(partition -> partition.nodes().intersects(unset))
            .toList();
    Optional<MemorySetting> blocking =
        holding.stream()
            .flatMap(partition -> MemorySetting.defaultOf(cluster, partition).stream())
            .filter(setting -> setting.amount().mebibytes() > 1)
            .findFirst();
    boolean tracked =
        holding.stream().anyMatch(partition -> SelectMode.of(cluster, partition).tracksMemory());
    List<String> names = subject.nodes().names(unset);
    Finding finding =
        finding(
                "RealMemory is not set on "
                    + Words.count(names.size(), "node")
                    + ": "
                    + Words.hosts(names),
                "Slurm takes them to have 1 MiB. "
                    + blocking
                        .map(
                            setting ->
                                "With "
                                    + setting.pair()
                                    + ", even a job that names no memory cannot run there.")
                        .orElse(
                            "A job that asks for memory is refused with \"Memory specification can"
                                + " not be satisfied\"."))
            .withSeverity(
                blocking.isPresent() ? Severity.ERROR : tracked ? Severity.WARNING : Severity.INFO)
            .at(groups.getFirst().line().head().valueSpan())
            .onNodes(names);
    finding = likeOthers(subject, groups, names).map(finding::withFix).orElse(finding);
    findings.accept(
        blocking.isEmpty() && SelectMode.of(cluster).tracksMemory()
            ? finding.withFix(Fix.unsafe(SharingEdits.stopSchedulingMemory()))
            : finding);
  }

  /** The least memory of the nodes with the same CPUs, if all that lack it are of one kind. */
  private static Optional<Fix> likeOthers(
      Subject subject, List<NodeGroup> lacking, List<String> names) {
    int cpus = lacking.getFirst().hardware().cpus();
    return subject.nodes().runs().stream()
        .filter(
            group ->
                group.hardware().cpus() == cpus
                    && group.hardware().realMemory() > 1
                    && !group.nodes().isEmpty())
        .min(Comparator.comparingLong(group -> group.hardware().realMemory()))
        .filter(_ -> lacking.stream().allMatch(group -> group.hardware().cpus() == cpus))
        .map(
            model ->
                Fix.unsafe(
                    NodeEdits.set(
                            names,
                            Map.of("RealMemory", Long.toString(model.hardware().realMemory())))
                        .named(
                            "Set RealMemory="
                                + model.hardware().realMemory()
                                + ", like "
                                + subject.nodes().name(model.nodes().first()))));
  }
}
