package dev.slurmloom.rules.nodes;

import dev.slurmloom.rules.Rule;
import java.util.List;

/** The rules on the structure of nodes and partitions. */
public final class NodeRules {
  public static final List<Rule> ALL =
      List.of(
          new InvalidHostlist(),
          new OddHostlist(),
          new NumberTooLong(),
          new UnknownSuspendExclusion(),
          new DuplicateNode(),
          new SharedHostname(),
          new ReservedNodeName(),
          new AddressOnDefault(),
          new AddressCount(),
          new NoNodes(),
          new NodeWithoutMemory(),
          new NeedsSpecialBuild(),
          new TooManyNodes(),
          new UnknownDownNodes(),
          new NodeSetNameTaken(),
          new EmptyNodeSet(),
          new NoPartitions(),
          new DuplicatePartition(),
          new UndefinedNodes(),
          new FailedFunction(),
          new SeveralDefaultPartitions(),
          new ImpossibleNodeLimits(),
          new UnknownAlternate(),
          new NotInherited());

  private NodeRules() {}
}
