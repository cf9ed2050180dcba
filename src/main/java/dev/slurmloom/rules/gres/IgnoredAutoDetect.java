package dev.slurmloom.rules.gres;

import dev.slurmloom.cluster.gres.GpuDetection;
import dev.slurmloom.cluster.gres.GresRecord;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** An AutoDetect that detects nothing. */
final class IgnoredAutoDetect implements Rule {
  /** A value that the release does not know, or any value on a line without NodeName. */
  private record Kind(String value, boolean misplaced) {}

  @Override
  public Description description() {
    return new Description(
        "autodetect-ignored",
        Severity.ERROR,
        "Slurm passes over an AutoDetect",
        """
        AutoDetect takes nvml, rsmi or off; from 22.05 oneapi, from 23.11 nrt, from 24.11 nvidia and from 26.05 full. It stands on a line of its own, or on one that starts with NodeName. With another word, or on a line that starts with Name, nothing is detected. Nodes whose GPUs have no File are then drained; where they all have one, this is a warning.
        The fixes write the nearest word, or give AutoDetect a line of its own.\
        """);
  }

  /** Whether this rule already tells why some nodes lack GPUs. */
  static boolean explainsShortfall(NodeGres group, Release release) {
    return !group.detection().isOn()
        && !(group.isCloud() && group.hasNoGpuToDivide())
        && (unknown(group, release).isPresent() || misplaced(group).isPresent());
  }

  private static Optional<Pair> unknown(NodeGres group, Release release) {
    return Optional.ofNullable(group.detection().written())
        .filter(pair -> GpuDetection.fault(pair.value(), release).isPresent());
  }

  private static Optional<GresRecord> misplaced(NodeGres group) {
    return group.records().stream()
        .filter(record -> !record.namesNodes() && record.has("AutoDetect"))
        .findFirst();
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    if (subject.cluster().gres().types().isEmpty()) {
      return;
    }
    GresMistake.Tally<Kind> harmful = new GresMistake.Tally<>(subject);
    GresMistake.Tally<Kind> harmless = new GresMistake.Tally<>(subject);
    for (NodeGres group : GresMistake.reporting(subject)) {
      GresMistake.Tally<Kind> ignored = group.isCovered() ? harmless : harmful;
      if (!group.gpus().isEmpty()) {
        unknown(group, subject.release())
            .ifPresent(pair -> ignored.add(new Kind(pair.value(), false), group, null));
        misplaced(group)
            .ifPresent(
                record -> ignored.add(new Kind(record.text("AutoDetect"), true), group, record));
      }
    }
    Set<Kind> told = new HashSet<>();
    for (GresMistake.Tally<Kind> ignored : List.of(harmful, harmless)) {
      ignored.forEach(
          (kind, mistake) -> {
            if (told.add(kind)) {
              findings.accept(
                  kind.misplaced() ? misplaced(kind, mistake) : unknown(subject, kind, mistake));
            }
          });
    }
  }

  private Finding judged(String message, GresMistake mistake) {
    return mistake.groups().stream().allMatch(NodeGres::isCovered)
        ? finding(message, "Slurm logs an error, and goes by the lines with a File.")
            .withSeverity(Severity.WARNING)
        : finding(
            message,
            "Nothing is detected. "
                + (mistake.groups().stream().anyMatch(NodeGres::hasNoGpuToDivide)
                    ? GresNotCovered.NOTHING_TO_DIVIDE
                    : "Slurm drains the nodes whose GPUs have no File."));
  }

  private Finding unknown(Subject subject, Kind kind, GresMistake mistake) {
    ValueFault fault = GpuDetection.fault(kind.value(), subject.release()).orElseThrow();
    Pair written = unknown(mistake.groups().getFirst(), subject.release()).orElseThrow();
    Finding finding =
        mistake
            .onNodeLine(
                judged(
                    fault
                        .problem()
                        .replace(kind.value(), Words.brief(kind.value()))
                        .replaceFirst("\\.$", ""),
                    mistake))
            .at(written.valueSpan());
    return fault
        .correction()
        .map(ValueFault.Correction::value)
        .map(word -> finding.withFix(respell(kind.value(), word)))
        .orElse(finding);
  }

  private static Fix respell(String written, String word) {
    return Fix.unsafe(
        ConfPatch.edit(
            "Write AutoDetect=" + word,
            (patch, cluster) ->
                cluster.gres().walk().lines().stream()
                    .flatMap(line -> line.pair("AutoDetect").stream())
                    .filter(pair -> pair.value().equals(written))
                    .forEach(pair -> patch.setValue(pair, word))));
  }

  private Finding misplaced(Kind kind, GresMistake mistake) {
    Finding finding =
        mistake.onLine(
            judged("AutoDetect has no effect on a line that starts with Name", mistake),
            "AutoDetect");
    if (mistake.groups().getFirst().detection().written() != null) {
      return finding.withFix(
          mistake.fix("Remove AutoDetect", (patch, line) -> patch.unset(line, "AutoDetect")));
    }
    ConfLine first = mistake.lines().getFirst().line();
    return finding.withFix(
        mistake.fix(
            "Give AutoDetect a line of its own",
            (patch, line) -> {
              patch.unset(line, "AutoDetect");
              if (line.equals(first)) {
                patch.insertBefore(line, NewConfLine.of("AutoDetect", kind.value()));
              }
            }));
  }
}
