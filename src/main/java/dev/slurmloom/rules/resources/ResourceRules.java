package dev.slurmloom.rules.resources;

import dev.slurmloom.rules.Rule;
import java.util.List;

/** The rules of this package. */
public final class ResourceRules {
  public static final List<Rule> ALL =
      List.of(
          new RealMemoryUnset(),
          new CpuCountMismatch(),
          new NoUsableSocket(),
          new NoDefaultMemory(),
          new DefaultMemoryTooLarge(),
          new PerNodeMemoryWins(),
          new ValueDropped(),
          new NoDefaultPartition(),
          new NodesInNoPartition());

  private ResourceRules() {}
}
