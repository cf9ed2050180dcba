package dev.slurmloom.rules.gres;

import dev.slurmloom.cluster.gres.GresLine;
import dev.slurmloom.cluster.gres.GresRecord;
import dev.slurmloom.cluster.gres.GresRefusal;
import dev.slurmloom.cluster.gres.GresRefusal.Cause;
import dev.slurmloom.cluster.gres.GresShare;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Records at which slurmd stops. */
final class RefusedGres implements Rule {
  private record Kind(Cause cause, String name) {}

  @Override
  public Description description() {
    return new Description(
        "gres-refused",
        Severity.ERROR,
        "slurmd stops at a node's GRES",
        """
        slurmd does not start if a Count is not the number of its files, if a device file stands twice, or if a resource's lines disagree: all of them or none have File, all or none have Type, and their Flags are the same. Two lines with neither File nor Type are duplicates. Shards and MPS need GPUs, and either one count or lines that give them all.
        slurmctld reads the lines of CLOUD nodes itself, so for those this is fatal.
        Where the slip has one meaning, the fix corrects the line.\
        """);
  }

  @Override
  public boolean mayBeFatal() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    GresMistake.Tally<Kind> refused = new GresMistake.Tally<>(subject);
    for (NodeGres group : subject.cluster().gres().groups()) {
      // Nodes may keep a gres.conf of their own, with the lines that their shards need.
      group
          .refusal()
          .filter(
              refusal ->
                  subject.cluster().gres().exists()
                      || refusal.cause() != Cause.SHARES_OF_SEVERAL_TYPES)
          .ifPresent(
              refusal ->
                  refused.add(new Kind(refusal.cause(), name(refusal)), group, refusal.record()));
    }
    refused.forEach((kind, mistake) -> findings.accept(finding(kind, mistake)));
  }

  private static String name(GresRefusal refusal) {
    return refusal.record() == null ? refusal.about() : refusal.record().name();
  }

  private Finding finding(Kind kind, GresMistake mistake) {
    boolean fatal = mistake.groups().stream().anyMatch(group -> stopsController(kind, group));
    Finding finding =
        finding(
                problem(kind, mistake) + ", on " + mistake.hosts(),
                (fatal
                        ? "slurmctld reads this for CLOUD nodes, and will not start."
                        : "slurmd does not start on these nodes.")
                    + " It logs \""
                    + kind.cause().logged()
                    + "\".")
            .withSeverity(fatal ? Severity.FATAL : Severity.ERROR);
    Finding placed = placed(kind.cause(), mistake, finding);
    return fix(kind.cause(), mistake).map(placed::withFix).orElse(placed);
  }

  private static boolean stopsController(Kind kind, NodeGres group) {
    if (kind.cause().isMetWhileParsing()) {
      return group.isCloud();
    }
    // Only a resource with a plugin takes its own failure to load for fatal.
    return group.isMatchedByController()
        && (kind.cause() != Cause.DUPLICATE_FILE || Set.of("gpu", "nic").contains(kind.name()));
  }

  private static String problem(Kind kind, GresMistake mistake) {
    String name = Words.brief(kind.name());
    return switch (kind.cause()) {
      case TWO_AUTODETECTS -> "Two lines of gres.conf give a different AutoDetect";
      case UNREADABLE_FILES ->
          Words.brief(mistake.record().filePair().orElseThrow().toString())
              + " is no list of up to 1,024 files";
      case FILE_AND_MULTIPLE_FILES -> "A line of gres.conf has both File and MultipleFiles";
      case ONE_OF_MULTIPLE_FILES -> "MultipleFiles names only one file";
      case NO_ENVIRONMENT_AND_ONE ->
          "Flags has no_gpu_env beside a flag that asks for an environment";
      case FLAGS_DIFFER -> "The Flags of a " + name + " line differ from those of the line before";
      case UNREADABLE_COUNT ->
          "Count=" + Words.brief(mistake.record().text("Count")) + " is no whole number";
      case COUNT_IS_NOT_FILES ->
          "Count="
              + Words.brief(mistake.record().text("Count"))
              + " stands beside "
              + Words.count(mistake.record().devices(), "device")
              + " in gres.conf";
      case NODE_LINE_PARTLY_TYPED -> "Gres= has " + name + " both with and without a type";
      case PARTLY_WITH_FILES -> "Only some " + name + " lines of gres.conf have a File";
      case PARTLY_TYPED -> "Only some " + name + " lines of gres.conf have a Type";
      case DUPLICATE_RECORDS -> "gres.conf has two " + name + " lines with neither File nor Type";
      case DUPLICATE_FILE ->
          "gres.conf gives "
              + Words.brief(mistake.groups().getFirst().refusal().orElseThrow().about())
              + " twice";
      case SHARES_OF_NO_GPU -> "Gres= has " + name + ", but no GPU to divide";
      case SHARES_PARTLY_COUNTED -> "gres.conf gives only part of the " + name + " count of Gres=";
      case SHARES_OF_SEVERAL_TYPES ->
          "Several types of " + name + " need a line each, with their GPUs' files";
    };
  }

  private static Finding placed(Cause cause, GresMistake mistake, Finding finding) {
    return switch (cause) {
      case TWO_AUTODETECTS -> mistake.onLine(finding, "AutoDetect");
      case FLAGS_DIFFER, NO_ENVIRONMENT_AND_ONE -> mistake.onLine(finding, "Flags");
      case UNREADABLE_COUNT, COUNT_IS_NOT_FILES, SHARES_PARTLY_COUNTED ->
          mistake.onLine(finding, "Count");
      case DUPLICATE_RECORDS, DUPLICATE_FILE ->
          mistake.at(mistake.lines().getLast().line(), finding, "File", "Files");
      default -> mistake.onLine(finding, "MultipleFiles", "File", "Files");
    };
  }

  private static Optional<Fix> fix(Cause cause, GresMistake mistake) {
    return switch (cause) {
      case COUNT_IS_NOT_FILES ->
          Optional.of(mistake.fix("Remove Count", (patch, line) -> patch.unset(line, "Count")));
      case ONE_OF_MULTIPLE_FILES ->
          Optional.of(
              mistake.fix(
                  "Write File",
                  (patch, line) ->
                      patch
                          .patch()
                          .replace(line.pair("MultipleFiles").orElseThrow().keySpan(), "File")));
      case PARTLY_TYPED ->
          onlyType(mistake)
              .map(
                  type ->
                      mistake.fix(
                          "Write Type=" + type, (patch, line) -> patch.set(line, "Type", type)));
      case SHARES_PARTLY_COUNTED -> wholeCount(mistake);
      case DUPLICATE_RECORDS -> withoutRepeats(mistake);
      default -> Optional.empty();
    };
  }

  /** For a line that is the only one of its name, on nodes that agree on the count. */
  private static Optional<Fix> wholeCount(GresMistake mistake) {
    List<GresShare> shares =
        mistake.groups().stream()
            .flatMap(group -> group.shares().stream())
            .filter(share -> share.wanted().name().equals(mistake.record().name()))
            .toList();
    Gres wanted = shares.getFirst().wanted();
    String count = Long.toString(wanted.count());
    return mistake.ownsItsLines()
            && shares.stream()
                .allMatch(share -> share.wanted().equals(wanted) && share.taken().size() == 1)
        ? Optional.of(
            mistake.fix("Write Count=" + count, (patch, line) -> patch.set(line, "Count", count)))
        : Optional.empty();
  }

  /** The type that the nodes' other lines have, if they agree on one. */
  private static Optional<String> onlyType(GresMistake mistake) {
    List<String> types =
        mistake.groups().stream()
            .flatMap(group -> group.records().stream())
            .filter(
                record -> record.name().equals(mistake.record().name()) && !record.type().isEmpty())
            .map(GresRecord::type)
            .distinct()
            .toList();
    return types.size() == 1 && mistake.ownsItsLines()
        ? Optional.of(types.getFirst())
        : Optional.empty();
  }

  /** A line that is there twice, word for word, can go. */
  private static Optional<Fix> withoutRepeats(GresMistake mistake) {
    Set<String> seen = new HashSet<>();
    List<ConfLine> repeats =
        mistake.lines().stream()
            .map(GresLine::line)
            .filter(line -> !seen.add(line.pairs().toString()))
            .toList();
    return repeats.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Fix.unsafe(
                ConfPatch.edit(
                    "Remove the repeated line", (patch, _) -> repeats.forEach(patch::removeLine))));
  }
}
