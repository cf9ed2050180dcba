package dev.slurmloom.rules.versions;

import dev.slurmloom.cluster.hosts.VersionNotes;
import dev.slurmloom.design.notes.IgnoredKey;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

final class UnreadableVersions implements Rule {
  private static final String WITHOUT = "Versions are checked without that entry.";

  @Override
  public Description description() {
    return new Description(
        "unreadable-versions",
        Severity.WARNING,
        "slurmloom.json lists versions or hosts that cannot be used",
        """
        An entry under "versions" or "loginHosts" names no known release, is no host list, lists a \
        host twice, or lists a node that slurm.conf does not define. It counts for nothing, so the \
        hosts that it meant are checked as if they ran slurmctld's release.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    IgnoredNotesKey.report(
        this, subject.design().notes(), IgnoredKey::isAboutVersions, WITHOUT, findings);
    VersionNotes notes = subject.analysis().versions().notes();
    for (String fault : notes.faults()) {
      findings.accept(finding("In " + Notes.FILE_NAME + ", " + fault, WITHOUT));
    }
    List<String> unknown =
        notes.slurmd().values().stream()
            .flatMap(List::stream)
            .filter(name -> subject.nodes().indexOf(name) < 0)
            .toList();
    if (!unknown.isEmpty()) {
      findings.accept(
          finding(
                  Notes.FILE_NAME
                      + " gives a slurmd version for "
                      + Words.count(unknown.size(), "undefined node")
                      + ": "
                      + Words.brief(Hostlist.fold(unknown)),
                  "If a name is misspelt, the node that it meant is checked as if it ran"
                      + " slurmctld's release.")
              .onNodes(unknown)
              .withFix(
                  Fix.unsafe(VersionEdits.setSlurmd(unknown, null).named("Forget these nodes"))));
    }
  }
}
