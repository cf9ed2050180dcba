package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.topology.MisspeltNodes.Miss;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

final class PaddingMismatch implements Rule {
  @Override
  public Description description() {
    return new Description(
        "padding-mismatch",
        Severity.ERROR,
        "The topology and slurm.conf differ only in zero padding",
        """
        To Slurm, n1, n01 and n001 are three nodes. A range is padded to the width of its lower bound, so \
        n[1-010] is not padded at all. The topology's names are dropped as unknown, and the real nodes are \
        left out of it.

        The fix writes the names as slurm.conf has them. It is safe in a tree, unless a job would get other \
        CPUs or memory on those nodes than it gets today.\
        """);
  }

  static List<Miss> in(Subject subject, Topology topology) {
    return MisspeltNodes.in(subject, topology).stream()
        .filter(miss -> miss.slip() == MisspeltNodes.Slip.PADDING)
        .toList();
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Topology topology : subject.topologies().all()) {
      List<Miss> misses = in(subject, topology);
      if (!misses.isEmpty()) {
        // More nodes in a tree never shrink a job; in blocks they can change the base size.
        boolean safe =
            topology instanceof Tree
                && !subject.analysis().cluster().isDragonfly()
                && TopologyFixes.givesNothingNew(
                    subject, subject.nodes().setOf(misses.stream().map(Miss::meant).toList()));
        findings.accept(
            report(topology, misses)
                .withFix(new Fix(TopologyFixes.respell("Pad as in slurm.conf", misses), safe)));
      }
    }
  }

  private Finding report(Topology topology, List<Miss> misses) {
    String written = Words.hosts(misses.stream().map(Miss::written).toList());
    List<String> meant = misses.stream().map(Miss::meant).toList();
    return finding(
            "The topology has %s where slurm.conf has %s: only the zero padding differs"
                .formatted(written, Words.hosts(meant)),
            "Slurm takes them for different nodes. It warns \"Invalid hostnames in %s configuration: %s\" and leaves %s out of the topology."
                .formatted(topology.kind().unitNoun(), written, Words.count(meant.size(), "node")))
        .at(misses.getFirst().span())
        .onUnits(topology, misses.stream().map(miss -> miss.unit().name()).distinct().toList())
        .onNodes(meant);
  }
}
