package dev.slurmloom.rules.versions;

import dev.slurmloom.design.notes.IgnoredKey;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A key of slurmloom.json with the wrong type or letter case. */
public final class IgnoredNotesKey implements Rule {
  @Override
  public Description description() {
    return new Description(
        "ignored-notes-key",
        Severity.WARNING,
        "A key in slurmloom.json has the wrong type or letter case",
        """
        Keys are spelt in one letter case, and each takes one type of value: "TargetDirectory" is not \
        "targetDirectory", and "true" in quotes is not true. Such a key counts for nothing, and stays \
        in the file until you correct it. A key that slurmloom does not know at all is kept without a \
        finding. Mistakes under "versions" and "loginHosts" are listed as unreadable-versions.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    report(
        this,
        subject.design().notes(),
        key -> !key.isAboutVersions(),
        "The design is checked and exported without that entry.",
        findings);
  }

  /** The federation's file is none of a member's, so each message gives the line itself. */
  public static List<FederatedClusters.Fault> ofFederation(Notes notes) {
    List<Finding> found = new ArrayList<>();
    report(
        new IgnoredNotesKey(),
        notes,
        _ -> true,
        "The federation is checked without that entry.",
        found::add);
    return found.stream()
        .map(
            finding ->
                new FederatedClusters.Fault(
                    "",
                    new Finding(
                        finding.rule(),
                        finding.severity(),
                        finding
                            .message()
                            .replace(
                                "In " + Notes.FILE_NAME, "In the federation's " + finding.span()),
                        finding.consequence(),
                        null,
                        finding.target(),
                        finding.fixes())))
        .toList();
  }

  static void report(
      Rule rule,
      Notes notes,
      Predicate<IgnoredKey> wanted,
      String consequence,
      Consumer<Finding> findings) {

    SourceText file = notes.readFrom();
    if (file == null) {
      return;
    }
    List<IgnoredKey> keys = notes.ignoredKeys().stream().filter(wanted).toList();
    Map<List<String>, Span> spans =
        Json.keysIn(
            new SourceText(Notes.FILE_NAME, file.raw()),
            keys.stream().map(IgnoredKey::path).collect(Collectors.toSet()));
    for (IgnoredKey key : keys) {

      findings.accept(
          rule.finding("In " + Notes.FILE_NAME + ", " + key.described(), consequence)
              .at(spans.get(key.path())));
    }
  }
}
