package dev.slurmloom.rules.versions;

import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class CheckedAsLaterRelease implements Rule {
  @Override
  public Description description() {
    return new Description(
        "checked-as-later-release",
        Severity.INFO,
        "Files for a release before 17.11 are checked as 17.11",
        """
        Compatibility between daemons is known from 14.03 on, but keys and plugins only from 17.11 \
        on. A key that an older release lacks, or one that only it has, may be misjudged.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    SortedSet<Release> old =
        subject.analysis().versions().readers().headSet(Release.OLDEST_CHECKED);
    if (!old.isEmpty()) {
      findings.accept(
          finding(
              "The files are checked as "
                  + Release.OLDEST_CHECKED
                  + ", not as "
                  + old.stream().map(Release::label).collect(Collectors.joining(" or ")),
              "Keys and plugins are known from "
                  + Release.OLDEST_CHECKED
                  + " on. The order and windows of the versions are checked as they are."));
    }
  }
}
