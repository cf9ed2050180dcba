package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Optional;
import java.util.function.Consumer;

final class InvalidBlockSizes implements Rule {
  @Override
  public Description description() {
    return new Description(
        "invalid-block-sizes",
        Severity.FATAL,
        "A block size is not the first size times a power of two",
        """
        The first size is the base size. Each other one must be the base size times 2, 4, 8 and so on, up to \
        32768 times. Before 26.05 a bad entry in topology.yaml is skipped silently, which is a warning.

        Without sizes, the base size is that of the first block with nodes, so there must be one.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Blocks blocks : subject.topologies().ofKind(Blocks.class)) {
      if (subject.release().has(Behaviour.BLOCK_SIZES)) {
        blocks.sizes().stream()
            .filter(size -> blocks.levelOf(size) < 0)
            .findFirst()
            .map(size -> badSize(subject, blocks, size))
            .or(() -> noSize(subject, blocks))
            .ifPresent(findings);
      }
    }
  }

  private Finding badSize(Subject subject, Blocks blocks, Blocks.Size size) {
    long base = blocks.baseSize();
    String message =
        size.value() == 0
            ? "The block size \"" + Words.brief(size.text()) + "\" is not a number above 0"
            : "The block size %d is not the first one doubled (%d, %d, %d and so on)"
                .formatted(size.value(), base, 2 * base, 4 * base);
    boolean skipped =
        blocks.entry().isPresent() && !subject.release().has(Behaviour.BAD_YAML_BLOCK_SIZE_FATAL);
    return finding(
            message,
            skipped
                ? "Slurm skips it without a word."
                : TopologyWording.stops(subject, "Invalid BlockSizes value"))
        .withSeverity(skipped ? Severity.WARNING : subject.fatalIfInForce())
        .at(size.span());
  }

  private Optional<Finding> noSize(Subject subject, Blocks blocks) {
    if (blocks.baseSize() > 0
        || blocks.isEmpty()
        || !subject.release().has(Behaviour.SHORT_BLOCK_ALLOWED)
        || !TopologyCertainty.membersAreKnown(subject, blocks)
        || !subject.cluster().nodesAreKnown()) {
      return Optional.empty();
    }
    return Optional.of(
        finding(
                "No block has nodes, and no block size is given",
                TopologyWording.stops(
                    subject, "Blocks do not contain any nodes and the BlockSizes are not set"))
            .withSeverity(subject.fatalIfInForce())
            .at(blocks.units().getFirst().span().orElse(null)));
  }
}
