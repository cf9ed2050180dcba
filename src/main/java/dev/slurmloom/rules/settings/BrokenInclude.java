package dev.slurmloom.rules.settings;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Include;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** An Include line that Slurm cannot follow, or that slurmloom will not. */
final class BrokenInclude implements Rule {
  private static final int MOST_NAMED = 8;
  private static final String FAILED = "\"Include\" failed in file";

  @Override
  public Description description() {
    return new Description(
        "broken-include",
        Severity.FATAL,
        "An Include line cannot be followed",
        """
        Include must start in column one and name one file, without quotes. Wildcards work in no release, and %c needs a ClusterName before it. A relative path starts from the including file up to 22.05, and from slurm.conf after that. When the file is missing, Slurm tries for 60 seconds and then gives up.

        An absolute path is looked for beside slurm.conf first, and it is a warning if the file that it names is on this machine too and differs. If the file exists on the cluster, copy it there, since the nodes and settings in it are missing from every other finding. Keys and slurmdbd.conf are never read: including one is a warning.

        The fixes remove an indent or quotes.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      List<Include> indented =
          files.walk().includes().stream()
              .filter(include -> !indent(include).raw().isEmpty())
              .distinct()
              .toList();
      if (!indented.isEmpty()) {
        Edit outdent =
            SettingFixes.edit(
                "Remove the indent",
                files,
                (now, patch) ->
                    now.walk().includes().forEach(include -> patch.delete(indent(include))));
        findings.accept(
            files
                .parseError(
                    this,
                    "Include must start in column one" + SettingWording.times(indented.size()))
                .at(indented.getFirst().path().keySpan())
                .withFix(Fix.safe(outdent)));
      }
      for (List<Include> same :
          ConfFiles.grouped(
              files.walk().includes().stream().distinct().toList(), BrokenInclude::mistake)) {
        fault(files, same.getFirst()).map(finding -> withOthers(finding, same)).ifPresent(findings);
      }
    }
  }

  /** Files that are missing from one other folder are one mistake: that folder. */
  private static String mistake(Include include) {
    String path = include.path().value();
    return include.outcome() == Include.Outcome.MISSING && path.matches("[^\"']*/.*")
        ? path.substring(0, path.lastIndexOf('/') + 1)
        : include.path().span() + " " + path;
  }

  private static Finding withOthers(Finding finding, List<Include> same) {
    List<String> others = same.stream().skip(1).map(include -> include.path().value()).toList();
    return others.isEmpty()
        ? finding
        : new Finding(
            finding.rule(),
            finding.severity(),
            finding.message() + SettingWording.times(same.size()),
            finding.consequence()
                + " Also missing: "
                + Words.firstFew(others, MOST_NAMED, Words::brief)
                + ".",
            finding.span(),
            finding.target(),
            finding.fixes());
  }

  private static Span indent(Include include) {
    Span before =
        include.path().source().span(include.line().span().start(), include.path().keyStart());
    return before.raw().isBlank() ? before : before.source().span(before.end(), before.end());
  }

  private Optional<Finding> fault(ConfFiles files, Include include) {
    String path = Words.brief(include.path().value());
    Finding finding =
        switch (include.outcome()) {
          case READ ->
              include.line().strays().isEmpty()
                  ? staleCopy(include).orElse(null)
                  : files.parseError(
                      this,
                      "Include takes one path, so "
                          + SettingWording.quoted(include.line().strays().getFirst().text())
                          + " is left over");
          case GLOB ->
              isGlobSilenced(files)
                  ? finding(
                          "Include " + path + " has a wildcard, so it is skipped",
                          "Under DebugFlags=GLOB_SILENCE Slurm reads none of these files, and logs"
                              + " nothing.")
                      .withSeverity(Severity.WARNING)
                  : files.refusal(
                      this,
                      "Include " + path + " has a wildcard; name each file on a line of its own",
                      "Slurm does not support glob parsing");
          case NO_CLUSTER_NAME ->
              files.refusal(
                  this, "Include " + path + " uses %c, but no ClusterName comes before it", FAILED);
          case SECRET ->
              finding(
                      "Include "
                          + path
                          + " names a file that holds secrets, which slurmloom does not read",
                      "Whatever it sets is not checked. Every Slurm command reads slurm.conf's"
                          + " includes, so all users would need to read it.")
                  .withSeverity(Severity.WARNING);
          case MISSING -> missing(files, include);
        };
    return Optional.ofNullable(finding).map(found -> found.at(include.path().valueSpan()));
  }

  private Optional<Finding> staleCopy(Include include) {
    DesignFile copy = include.file();
    SourceText named = copy == null ? null : copy.original();
    if (copy == null
        || named == null
        || !include.candidates().contains(named.path())
        || named.raw().equals(copy.source().raw())) {
      return Optional.empty();
    }
    return Optional.of(
        finding(
                "Include names %s, but the %s beside slurm.conf is read in its place, and the two differ"
                    .formatted(Words.brief(named.path()), Words.brief(copy.path())),
                "Slurm reads the file that is named, while these findings and an export go by the"
                    + " copy. If the copy is stale, remove or update it.")
            .withSeverity(Severity.WARNING));
  }

  private static boolean isGlobSilenced(ConfFiles files) {
    return files.top() != KeyScope.GLOBAL
        && files.cluster().settings().mentions("DebugFlags", "GLOB_SILENCE");
  }

  private Finding missing(ConfFiles files, Include include) {
    String path = include.path().value();
    if (path.matches("([\"']).+\\1")) {
      Span quoted = include.path().valueSpan();
      Edit unquote =
          ConfPatch.edit(
              "Remove the quotes",
              (patch, _) ->
                  patch.patch().replaceRaw(quoted, quoted.raw().replaceAll("^[\"']|[\"']$", "")));
      return files
          .refusal(
              this,
              "The quotes in Include "
                  + Words.brief(path)
                  + " are taken for part of the file's name",
              FAILED)
          .withFix(Fix.unsafe(unquote));
    }
    String advice =
        path.startsWith("/") ? "; if the cluster has it, copy it beside slurm.conf" : "";
    return files.refusal(
        this,
        "The included file " + Words.brief(path) + " is missing" + advice,
        "cannot stat file");
  }
}
