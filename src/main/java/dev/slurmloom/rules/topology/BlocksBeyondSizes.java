package dev.slurmloom.rules.topology;

import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.topology.BlockEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

final class BlocksBeyondSizes implements Rule {
  @Override
  public Description description() {
    return new Description(
        "blocks-beyond-sizes",
        Severity.INFO,
        "The last blocks add nothing to the largest job",
        """
        A job above the largest block size is fitted into whole groups of that size, and Slurm does not count \
        the blocks after the last whole group. Ten blocks of 2 nodes with BlockSizes=2,4,8 allow -N16, not -N20. \
        Smaller jobs use every block. Without BlockSizes, the largest size is 16 blocks.

        The fix adds a size that holds all blocks, which allows such jobs and forbids none.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Blocks blocks : subject.topologies().ofKind(Blocks.class)) {
      if (subject.release().has(Behaviour.BLOCK_SIZES)
          && subject.analysis().schedulesBy(blocks)
          && TopologyCertainty.membersAreKnown(subject, blocks)
          && blocks.sizes().stream().allMatch(size -> blocks.levelOf(size) >= 0)) {
        report(subject, blocks).ifPresent(findings);
      }
    }
  }

  private Optional<Finding> report(Subject subject, Blocks blocks) {
    List<String> names =
        blocks.units().stream().filter(block -> !block.draft()).map(TopologyUnit::name).toList();
    int group = 1 << blocks.levels().getLast();
    List<String> beyond = names.subList(names.size() / group * group, names.size());
    NodeSet nodes = blocks.covered().intersect(subject.nodes().present());
    int reach = TopologyFit.of(blocks).sizes(nodes).largest();
    if (names.size() < group
        || beyond.isEmpty()
        || reach == nodes.size()
        || nodes.size() <= (long) blocks.baseSize() * group) {
      return Optional.empty();
    }
    Finding finding =
        finding(
                "The %s in the blocks%s allow only -N%d"
                    .formatted(
                        Words.count(nodes.size(), "node"),
                        TopologyWording.of(subject, blocks),
                        reach),
                "Above the largest block size Slurm counts only whole groups of %d blocks, which leaves out %s. Larger jobs are refused."
                    .formatted(group, TopologyWording.and(beyond)))
            .at(
                blocks.sizes().isEmpty()
                    ? blocks.unit(beyond.getFirst()).flatMap(TopologyUnit::span).orElse(null)
                    : blocks.sizes().getLast().span())
            .onUnits(blocks, beyond);
    return Optional.of(
        addSize(blocks, names.size(), nodes.size()).map(finding::withFix).orElse(finding));
  }

  private static Optional<Fix> addSize(Blocks blocks, int blockCount, int nodeCount) {
    long base = blocks.baseSize();
    return IntStream.rangeClosed(0, Blocks.MAX_LEVEL)
        .filter(level -> 1 << level >= blockCount && base << level >= nodeCount)
        .boxed()
        .findFirst()
        .map(
            top ->
                Stream.concat(blocks.levels().stream(), Stream.of(top))
                    .map(level -> Math.clamp(base << level, 0, Integer.MAX_VALUE))
                    .toList())
        .map(
            sizes ->
                Fix.unsafe(
                    BlockEdits.setSizes(blocks.name(), sizes)
                        .named("Add the block size " + sizes.getLast())));
  }
}
