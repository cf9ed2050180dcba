package dev.slurmloom.rules.resources;

import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

final class NoDefaultMemory implements Rule {
  @Override
  public Description description() {
    return new Description(
        "no-default-memory",
        Severity.WARNING,
        "Memory is scheduled, but jobs have no default",
        """
        Where memory is scheduled and neither DefMemPerCPU nor DefMemPerNode applies, a job that names no memory \
        takes all memory of its nodes. One core's worth of work then blocks a whole node. Partitions that give \
        out whole nodes are not reported, and with a job submit plugin, which may supply the memory, this is only a note.
        The fix sets the largest DefMemPerCPU that lets the partition's nodes fill up, a few odd ones aside. Scripts that name no \
        memory then get less than today, so it is applied only when asked for by name.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    List<MemoryPlan> lacking =
        MemoryPlan.all(subject.cluster()).stream()
            .filter(
                plan ->
                    plan.tracksMemory()
                        && plan.setting().isEmpty()
                        && mostIdle(plan) > 0
                        && !hasBrokenDefault(subject, plan))
            .toList();
    if (lacking.isEmpty()) {
      return;
    }
    List<String> names = MemoryDefaults.names(lacking);
    int idle = lacking.stream().mapToInt(NoDefaultMemory::mostIdle).max().orElseThrow();
    boolean scripted = subject.cluster().settings().mentions("JobSubmitPlugins", "lua");
    findings.accept(
        finding(
                "Memory is scheduled with no default in " + MemoryDefaults.partitions(names),
                "A one-core job that names no memory takes all of a node's, and idles up to "
                    + Words.count(idle, "CPU")
                    + (scripted ? ", unless job_submit.lua gives it an amount." : "."))
            .withSeverity(scripted ? Severity.INFO : Severity.WARNING)
            .at(lacking.getFirst().partition().line().head().valueSpan())
            .onPartitions(names)
            .withFix(Fix.unsafe(MemoryDefaults.recommend(lacking))));
  }

  private static int mostIdle(MemoryPlan plan) {
    return plan.types().stream().mapToInt(MemoryPlan.Type::idleCpus).max().orElse(0);
  }

  /** A default that is no number, such as 4G, has a finding of its own. */
  private static boolean hasBrokenDefault(Subject subject, MemoryPlan plan) {
    return written(subject, plan).anyMatch(value -> NumberNotation.integer(value).isEmpty());
  }

  private static Stream<String> written(Subject subject, MemoryPlan plan) {
    return Stream.of("DefMemPerCPU", "DefMemPerNode")
        .flatMap(
            key ->
                Stream.of(
                    plan.partition().attributes().text(key),
                    subject.cluster().settings().text(key)))
        .flatMap(Optional::stream);
  }
}
