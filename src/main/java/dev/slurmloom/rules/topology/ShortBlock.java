package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

final class ShortBlock implements Rule {
  @Override
  public Description description() {
    return new Description(
        "uneven-block",
        Severity.FATAL,
        "A block has fewer nodes than the base size",
        """
        The base size is the first of BlockSizes, else the size of the first block. On 23.11 every block needs \
        exactly that many defined nodes, and on 24.05 and 24.11 at least that many. From 25.05 any number \
        loads and this is a note: a job of the base size still needs one full block, so it cannot use a short one.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Blocks blocks : subject.topologies().ofKind(Blocks.class)) {
      if (subject.release().has(Behaviour.BLOCKS)
          && TopologyCertainty.membersAreKnown(subject, blocks)
          && subject.cluster().nodesAreKnown()
          && blocks.sizes().stream().allMatch(size -> blocks.levelOf(size) >= 0)) {
        List<TopologyUnit> uneven = uneven(subject.release(), blocks);
        if (!uneven.isEmpty()) {
          findings.accept(report(subject, blocks, uneven));
        }
      }
    }
  }

  /** Without BlockSizes, Slurm skips leading blocks that list only undefined names. */
  private static List<TopologyUnit> uneven(Release release, Blocks blocks) {
    if (release.has(Behaviour.SHORT_BLOCK_ALLOWED)) {
      return blocks.units().stream()
          .filter(block -> !block.draft() && block.nodes().size() < blocks.baseSize())
          .toList();
    }
    boolean exact = release.has(Behaviour.BLOCK_LEVELS);
    return blocks.units().stream()
        .filter(block -> !block.draft())
        .dropWhile(
            block -> blocks.sizes().isEmpty() && block.listed() != null && block.nodes().isEmpty())
        .filter(
            block ->
                block.listed() == null
                    || block.nodes().size() < blocks.baseSize()
                    || (exact && block.nodes().size() > blocks.baseSize()))
        .toList();
  }

  private Finding report(Subject subject, Blocks blocks, List<TopologyUnit> uneven) {
    TopologyUnit first = uneven.getFirst();
    String message =
        "Block %s has %s%s%s"
            .formatted(
                first.name(),
                Words.count(first.nodes().size(), "node"),
                blocks.baseSize() > 0 ? ", but the base size is " + blocks.baseSize() : "",
                uneven.size() > 1
                    ? "; so too with " + Words.count(uneven.size() - 1, "other block")
                    : "");
    String logged =
        first.listed() == null
            ? "block " + first.name() + " hasn't got nodes"
            : "Block configuration (%s) children count %s bblock_node_cnt"
                .formatted(
                    first.name(),
                    subject.release().has(Behaviour.BLOCK_LEVELS) ? "no equal" : "lower than");
    Finding finding =
        subject.release().has(Behaviour.SHORT_BLOCK_ALLOWED)
            ? finding(
                    message,
                    "A job that needs whole blocks cannot use a short one. Before %s this stops slurmctld."
                        .formatted(Behaviour.SHORT_BLOCK_ALLOWED.since()))
                .withSeverity(Severity.INFO)
            : finding(message, TopologyWording.stops(subject, logged))
                .withSeverity(subject.fatalIfInForce());
    return finding
        .at(first.span().orElse(null))
        .onUnits(blocks, uneven.stream().map(TopologyUnit::name).toList());
  }
}
