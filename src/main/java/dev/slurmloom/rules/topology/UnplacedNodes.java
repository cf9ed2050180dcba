package dev.slurmloom.rules.topology;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

final class UnplacedNodes implements Rule {
  @Override
  public Description description() {
    return new Description(
        "unplaced-nodes",
        Severity.ERROR,
        "Nodes are in slurm.conf but not in the topology",
        """
        A node under no switch shows as idle but gets no job. Up to 25.11 that goes for one-node jobs too; \
        from 26.05 only those can use it. Slurm starts, with a warning that switches lack access to it.

        It is an error when jobs are scheduled by the tree and a partition holds the nodes, and otherwise a \
        warning, or a note while Slurm does not read the topology. Blocks, rings and toruses step aside for a partition that has none of their nodes, so there \
        only a partition with nodes both inside and outside is reported.

        One fix puts all such nodes on one new leaf, joined to nothing, which suits nodes on a flat \
        network. It is safe unless a job would get other CPUs or memory there than it gets today. If they are cabled like their neighbours by name, add them to that leaf instead.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Fabric fabric : subject.analysis().fabrics()) {
      Topology topology = fabric.topology();
      if (!fabric.unplaced().isEmpty()
          && !topology.isEmpty()
          && TopologyCertainty.membersAreKnown(subject, topology)
          && !(topology instanceof Toruses toruses
              && InvalidTorus.hasFaults(subject.nodes(), toruses))) {
        NodeSet lost =
            expected(subject, topology)
                .intersect(fabric.unplaced())
                .minus(misspelt(subject, topology));
        if (!lost.isEmpty()) {
          findings.accept(report(subject, topology, lost));
        }
      }
    }
  }

  /** With several topologies, each answers only for the partitions that use it. */
  private static NodeSet expected(Subject subject, Topology topology) {
    Topologies topologies = subject.topologies();
    NodeSet covered = topology.scheduledNodes();
    List<NodeSet> wanted = new ArrayList<>();
    List<NodeSet> served = new ArrayList<>();
    for (Partition partition : subject.cluster().partitions()) {
      boolean needsIt =
          TopologyCertainty.isMeantToUse(subject, partition, topology)
              && (topology instanceof Tree || covered.intersects(partition.nodes()));
      (needsIt ? wanted : served).add(partition.nodes());
    }
    if (topology instanceof Tree && topology.equals(topologies.standard())) {
      topologies.all().forEach(other -> served.add(other.covered()));
      wanted.add(subject.nodes().all().minus(NodeSet.unionOf(served)));
    }
    return NodeSet.unionOf(wanted);
  }

  private static NodeSet misspelt(Subject subject, Topology topology) {
    return subject
        .nodes()
        .setOf(
            PaddingMismatch.in(subject, topology).stream().map(MisspeltNodes.Miss::meant).toList());
  }

  private Finding report(Subject subject, Topology topology, NodeSet lost) {
    Analysis analysis = subject.analysis();
    NodeSet present = lost.intersect(subject.nodes().present());
    List<Partition> holders =
        subject.cluster().partitions().stream()
            .filter(partition -> subject.topologies().of(partition).equals(topology))
            .filter(partition -> partition.nodes().intersects(present))
            .toList();
    boolean costsJobs =
        analysis.schedulesBy(topology)
            && holders.stream().anyMatch(holder -> analysis.bypass(holder).isEmpty());
    List<String> names = subject.nodes().names(lost);
    String place = topology.kind().preposition() + " no " + topology.kind().unitNoun();
    String message =
        "%s %s %s%s: %s"
            .formatted(
                Words.count(lost.size(), "node"),
                lost.size() == 1 ? "is" : "are",
                place,
                TopologyWording.of(subject, topology),
                Words.hosts(names));
    Finding finding =
        finding(
                message,
                effect(subject, topology, costsJobs, lost.size()) + logged(subject, topology))
            .withSeverity(
                costsJobs && topology instanceof Tree
                    ? Severity.ERROR
                    : subject.topologies().inForce() ? Severity.WARNING : Severity.INFO)
            .at(
                subject
                    .nodes()
                    .groupOf(lost.first())
                    .map(group -> group.names().spanOf(names.getFirst()))
                    .orElse(null))
            .onUnits(topology, List.of())
            .onNodes(names);
    for (Fix fix : fixes(subject, topology, lost, names)) {
      finding = finding.withFix(fix);
    }
    return finding;
  }

  private static List<Fix> fixes(
      Subject subject, Topology topology, NodeSet lost, List<String> names) {
    List<Fix> fixes = new ArrayList<>();
    if (topology instanceof Tree) {
      fixes.add(
          new Fix(
              TopologyFixes.separateLeaf("Put on a separate leaf", topology, "no-fabric", names),
              TopologyFixes.givesNothingNew(subject, lost)));
    }
    if (topology instanceof Tree
        || (topology instanceof Blocks blocks && mayGrow(subject, blocks))) {
      UnitGuesser neighbours = new UnitGuesser(subject.nodes(), topology, lost);
      neighbours
          .fix()
          .ifPresent(fix -> fixes.add(neighbours.arePlausible() ? 0 : fixes.size(), fix));
    }
    return fixes;
  }

  /**
   * Without BlockSizes the first block sets the base size, which the others may then fall below.
   */
  private static boolean mayGrow(Subject subject, Blocks blocks) {
    return subject.release().has(Behaviour.SHORT_BLOCK_ALLOWED)
        || (subject.release().has(Behaviour.BLOCK_SIZES) && !blocks.sizes().isEmpty());
  }

  private static String effect(Subject subject, Topology topology, boolean costsJobs, int count) {
    String them = count == 1 ? "it" : "them";
    if (!costsJobs) {
      return "That costs nothing today, but jobs that are placed by this topology will pass "
          + them
          + " over. ";
    }
    if (!(topology instanceof Tree)) {
      return "Other nodes of the partition are in one, so jobs of several nodes pass "
          + them
          + " over. ";
    }
    return (count == 1 ? "It shows" : "They show")
        + (subject.release().has(Behaviour.ONE_NODE_JOB_SKIPS_TOPOLOGY)
            ? " as idle, but only one-node jobs can use " + them + ". "
            : " as idle, but no job can use " + them + ", not even a one-node job. ");
  }

  private static String logged(Subject subject, Topology topology) {
    if (topology instanceof Toruses) {
      return "Slurm logs nothing.";
    }
    String units =
        topology instanceof Tree ? "switches" : TopologyWording.capitalised(topology.kind()) + "s";
    return "%s \"%s lack access to %d nodes\"."
        .formatted(
            subject.topologies().inForce() ? "Slurm warns" : "Slurm will then warn",
            units,
            subject.analysis().fabric(topology).unplaced().size());
  }
}
