package dev.slurmloom.analysis.memory;

import dev.slurmloom.text.Words;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;

/** A memory plan in the words that an admin needs. */
public record MemoryAdvice(MemoryPlan plan) {
  /** What a user types for every CPU and all memory, on a node of any size. */
  public static final String WHOLE_NODE = "--exclusive --mem=0";

  /** What jobs that name no memory leave over on one node of a type. */
  public String waste(MemoryPlan.Type type) {
    if (type.busyCpus() == 0) {
      return "no default job fits";
    }
    if (type.idleCpus() > 0) {
      return type.idleCpus() + " of " + Words.count(type.capacity().cpus(), "CPU") + " idle";
    }
    long percent = Math.round(100.0 * type.unusedMemory() / type.capacity().memory());
    return percent == 0
        ? "fills up"
        : Words.memory(type.unusedMemory()) + " unused (" + percent + "%)";
  }

  /** The recommended default, unless it is in force or would change nothing. */
  public OptionalLong change() {
    OptionalLong best = plan.recommended();
    boolean settled =
        best.isEmpty()
            || !plan.tracksMemory()
            || plan.amount().equals(MemoryAmount.perCpu(best.getAsLong()))
            || needsNoDefault();
    return settled ? OptionalLong.empty() : best;
  }

  private boolean needsNoDefault() {
    return plan.givesWholeNodes() && plan.setting().isEmpty();
  }

  public String recommendation() {
    if (plan.types().isEmpty()) {
      return "No node of this partition states its RealMemory.";
    }
    if (!plan.tracksMemory()) {
      return "Memory is not scheduled, so jobs that share a node can exhaust it. A"
          + " SelectTypeParameters such as CR_Core_Memory schedules it.";
    }
    if (needsNoDefault()) {
      return "Jobs get whole nodes with all their memory, so no default is needed.";
    }
    return "DefMemPerCPU="
        + plan.recommended().orElseThrow()
        + (change().isEmpty() ? " is in force, and" : "")
        + " is the largest default that lets every node fill up"
        + (plan.oddNodes().isEmpty()
            ? "."
            : ", but for "
                + Words.count(plan.oddNodes().size(), "odd node")
                + " with less memory.");
  }

  /** Whether to offer a partition for each node family. */
  public boolean suggestsSplit() {
    return plan.tracksMemory() && !needsNoDefault() && plan.spreadIsWide();
  }

  /** What --exclusive without --mem=0 falls short of, on the nodes where that is worst. */
  public Optional<String> exclusiveAlone() {
    if (!plan.tracksMemory()) {
      return Optional.empty();
    }
    return plan.types().stream()
        .filter(type -> !type.takesExclusiveJobs())
        .findFirst()
        .map(
            type ->
                "--exclusive alone asks for "
                    + Words.memory(type.exclusiveMemory())
                    + " of "
                    + node(type)
                    + ", and cannot run there.")
        .or(
            () ->
                plan.types().stream()
                    .max(Comparator.comparingLong(MemoryAdvice::missed))
                    .filter(type -> missed(type) > type.capacity().memory() / 100)
                    .map(
                        type ->
                            "--exclusive alone gets only "
                                + Words.memory(type.exclusiveMemory())
                                + " of "
                                + node(type)
                                + "."));
  }

  private static long missed(MemoryPlan.Type type) {
    return type.capacity().memory() - type.exclusiveMemory();
  }

  private static String node(MemoryPlan.Type type) {
    return "the " + Words.memory(type.capacity().memory()) + " node";
  }
}
