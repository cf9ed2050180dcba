package dev.slurmloom.rules.gres;

import dev.slurmloom.cluster.gres.GresRecord;
import dev.slurmloom.cluster.gres.GresShare;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.nodes.GpuLines;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Nodes that report less than their Gres= promises. */
final class GresNotCovered implements Rule {
  private static final String DRAINED =
      "Slurm drains them with \"count reported lower than configured\".";

  static final String NOTHING_TO_DIVIDE =
      "Their shards or MPS have no GPU, so slurmd does not start on them.";

  private enum Cause {
    NO_LINES,
    NO_FILES,
    OTHER_TYPE,
    OTHER_CASE,
    UNDETECTED_MIG,
    TOO_FEW
  }

  private record Kind(Cause cause, Gres wanted, long reported, boolean stops) {}

  @Override
  public Description description() {
    return new Description(
        "gres-not-covered",
        Severity.ERROR,
        "gres.conf does not cover a node's GRES",
        """
        slurmd reports the GRES that gres.conf gives its node, and a node that reports less than its Gres= is drained. A GPU counts only with a device file, from a line or from AutoDetect; a Count alone is dropped. If Gres= has a type, the line must have that type too, in the same letter case. AutoDetect=nvidia does not see MIG instances. Shards and MPS count only on the files of the node's GPUs, in equal whole parts; with no GPU at all they stop slurmd, and for a CLOUD node slurmctld. Where the design has no gres.conf this is only a note, as the nodes may keep their own.
        The fixes correct the type, or add the usual device files: NVIDIA's, or AMD's for an Instinct type. Compare them with the node's.\
        """);
  }

  @Override
  public boolean mayBeFatal() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    boolean exists = subject.cluster().gres().exists();
    GresMistake.Tally<Kind> lacking = new GresMistake.Tally<>(subject);
    GresMistake.Tally<Cause> withoutFile = new GresMistake.Tally<>(subject);
    for (NodeGres group : GresMistake.reporting(subject)) {
      if (group.isCovered() || IgnoredAutoDetect.explainsShortfall(group, subject.release())) {
        continue;
      }
      if (!exists) {
        withoutFile.add(Cause.NO_LINES, group, null);
        continue;
      }
      // Shards of a GPU that is missing are missing with it, and so are further types.
      group.shares().stream()
          .filter(share -> !group.covers(share))
          .min(Comparator.comparing(share -> !share.wanted().isGpu()))
          .ifPresent(share -> tally(lacking, group, share));
    }
    lacking.forEach((kind, mistake) -> findings.accept(finding(subject, kind, mistake)));
    withoutFile.forEach(
        (_, mistake) ->
            findings.accept(
                withLines(
                    subject,
                    mistake,
                    mistake.onNodeLine(
                        finding(
                                "The design has no gres.conf for the GPUs of " + mistake.hosts(),
                                "Unless these nodes keep their own, Slurm finds no device for their"
                                    + " GPUs and drains them.")
                            .withSeverity(Severity.INFO)))));
  }

  private static void tally(GresMistake.Tally<Kind> lacking, NodeGres group, GresShare share) {
    Gres wanted = share.wanted();
    if (group.reported(share) >= wanted.count()) {
      Kind kind = new Kind(Cause.OTHER_CASE, wanted, 0, group.hasNoGpuToDivide());
      group.inOtherCase(share).forEach(record -> lacking.add(kind, group, record));
      return;
    }
    List<GresRecord> taken = share.taken().stream().map(GresShare.Taken::record).toList();
    List<GresRecord> spare =
        group.unused().stream().filter(record -> record.name().equals(wanted.name())).toList();
    Cause cause;
    if (wanted.isGpu() && group.detection().isOn()) {
      cause = Cause.UNDETECTED_MIG;
    } else if (!taken.isEmpty() && share.withFiles() == 0) {
      cause = Cause.NO_FILES;
    } else if (spare.stream().anyMatch(record -> isOfNoShare(record, group))) {
      cause = Cause.OTHER_TYPE;
    } else {
      cause =
          group.records().stream().anyMatch(record -> record.name().equals(wanted.name()))
              ? Cause.TOO_FEW
              : Cause.NO_LINES;
    }
    Kind kind = new Kind(cause, wanted, group.reported(share), group.hasNoGpuToDivide());
    lacking.add(kind, group, null);
    (cause == Cause.OTHER_TYPE
            ? spare.stream().filter(record -> isOfNoShare(record, group))
            : taken.stream())
        .forEach(record -> lacking.add(kind, group, record));
  }

  private static boolean isOfNoShare(GresRecord record, NodeGres group) {
    return group.shares().stream()
        .map(GresShare::wanted)
        .noneMatch(
            gres ->
                gres.name().equals(record.name()) && gres.type().equalsIgnoreCase(record.type()));
  }

  private Finding finding(Subject subject, Kind kind, GresMistake mistake) {
    String why =
        switch (kind.cause()) {
          case NO_LINES, TOO_FEW -> "";
          case OTHER_CASE -> ": the letter case of its Name or Type differs";
          case NO_FILES -> ": a GPU needs a File, or AutoDetect";
          case UNDETECTED_MIG -> ": AutoDetect=nvidia does not see MIG instances, as nvml does";
          case OTHER_TYPE ->
              mistake.record().type().isEmpty()
                  ? ": its line has no Type"
                  : ": its line has Type=" + Words.brief(mistake.record().type());
        };
    Finding finding =
        finding(
            "gres.conf "
                + coverage(kind)
                + Words.brief(kind.wanted().toString())
                + " on "
                + mistake.hosts()
                + why,
            kind.stops()
                ? NOTHING_TO_DIVIDE
                : kind.cause() == Cause.OTHER_CASE
                    ? "Slurm does not count these lines, and drains the nodes."
                    : DRAINED);
    if (kind.stops() && mistake.groups().stream().anyMatch(NodeGres::isMatchedByController)) {
      finding =
          finding(
                  finding.message(),
                  "Their shards or MPS have no GPU. slurmctld reads this for CLOUD nodes, and will"
                      + " not start.")
              .withSeverity(Severity.FATAL);
    }
    Gres wanted = kind.wanted();
    return switch (kind.cause()) {
      case NO_LINES -> withLines(subject, mistake, mistake.onNodeLine(finding));
      case TOO_FEW -> mistake.onNodeLine(finding);
      case OTHER_CASE -> {
        Finding placed =
            mistake.onLine(
                finding, mistake.record().text("Name").equals(wanted.name()) ? "Type" : "Name");
        yield mistake.ownsItsLines()
            ? placed.withFix(
                mistake.fix(
                    "Spell it as Gres= does", (patch, line) -> respell(patch, line, wanted)))
            : placed;
      }
      case UNDETECTED_MIG -> {
        Pair written = Objects.requireNonNull(mistake.groups().getFirst().detection().written());
        yield mistake
            .onNodeLine(finding)
            .withFix(
                Fix.unsafe(
                    ConfPatch.edit(
                        "Write AutoDetect=nvml", (patch, _) -> patch.setValue(written, "nvml"))));
      }
      case OTHER_TYPE -> {
        Finding placed = mistake.onLine(finding, "Type");
        yield mistake.ownsItsLines() && hasOneGpuType(mistake)
            ? placed.withFix(
                mistake.fix(
                    "Write Type=" + wanted.type(),
                    (patch, line) -> patch.set(line, "Type", wanted.type())))
            : placed;
      }
      case NO_FILES -> {
        Finding placed = mistake.onLine(finding, "Count");
        String files = GpuLines.files(wanted, 0);
        yield mistake.ownsItsLines()
                && hasOneGpuType(mistake)
                && mistake.groups().stream()
                    .allMatch(
                        group ->
                            group.records().stream()
                                    .filter(record -> record.name().equals("gpu"))
                                    .count()
                                == 1)
            ? placed.withFix(
                mistake.fix(
                    "Write File=" + files, (patch, line) -> countToFiles(patch, line, files)))
            : placed;
      }
    };
  }

  private static String coverage(Kind kind) {
    if (kind.cause() == Cause.OTHER_CASE) {
      return "does not match ";
    }
    return kind.reported() == 0 ? "covers none of " : "covers only " + kind.reported() + " of ";
  }

  private static void respell(ConfPatch patch, ConfLine line, Gres wanted) {
    patch.set(line, "Name", wanted.name());
    if (!wanted.type().isEmpty()) {
      patch.set(line, "Type", wanted.type());
    }
  }

  private static void countToFiles(ConfPatch patch, ConfLine line, String files) {
    line.pair("Count")
        .ifPresentOrElse(
            count -> patch.patch().replace(count.span(), "File=" + files),
            () -> patch.addPair(line, "File", files));
  }

  /** Which device is of which type cannot be guessed for a node with several. */
  private static boolean hasOneGpuType(GresMistake mistake) {
    return mistake.groups().stream().allMatch(group -> group.gpus().size() == 1);
  }

  private static Finding withLines(Subject subject, GresMistake mistake, Finding finding) {
    if (!hasOneGpuType(mistake)) {
      return finding;
    }
    return finding.withFix(
        Fix.unsafe(
            new Edit(
                "Add to gres.conf",
                (design, _) -> {
                  List<NewConfLine> lines = new ArrayList<>();
                  mistake
                      .nodesBy(NodeGres::gpus)
                      .forEach(
                          (gpus, nodes) ->
                              lines.addAll(
                                  GpuLines.of(
                                      NewConfLine.of("NodeName", subject.nodes().fold(nodes)),
                                      gpus)));
                  return GpuLines.append(design, lines);
                })));
  }
}
