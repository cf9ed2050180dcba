package dev.slurmloom.rules.check;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.BatchableChange;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

final class SharedFiles implements Rule {
  @Override
  public Description description() {
    return new Description(
        "shared-files-version",
        Severity.ERROR,
        "The files do not load on every release in use",
        """
        Every slurmd and every command reads the same files as slurmctld, and stops at a key or a \
        host list that its own release does not know. So the files are checked once more for each \
        other release listed under "versions" in slurmloom.json. Releases before 25.05 do not read \
        topology.yaml at all. gres.conf and cgroup.conf count only for the releases that nodes run.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    List<Finding> known = null;
    for (Release release : subject.analysis().versions().readers()) {
      if (release.checkedAs() == subject.release()) {
        continue;
      }
      checkNodeFiles(subject, release, findings);
      List<Finding> fatal = fatalOn(subject, release);
      if (!fatal.isEmpty()) {
        known = known != null ? known : new ArrayList<>(fatalOn(subject, subject.release()));
        List<Finding> fresh = OtherRelease.beyond(known, fatal);
        known.addAll(fresh);
        fresh.forEach(cause -> findings.accept(refused(subject, release, cause)));
      } else if (subject.topologies().source() == FileRole.TOPOLOGY_YAML
          && subject.topologies().inForce()
          && !release.has(Behaviour.TOPOLOGY_YAML)
          && !subject.design().has(FileRole.TOPOLOGY_CONF)) {
        findings.accept(
            on(
                subject,
                release,
                finding(
                    "Slurm "
                        + release
                        + " on "
                        + hosts(subject, release)
                        + " does not read topology.yaml",
                    "Those hosts will know no topology, while slurmctld schedules and routes by"
                        + " one. Keep to topology.conf until they run "
                        + Behaviour.TOPOLOGY_YAML.since()
                        + ".")));
      }
    }
  }

  private static List<Finding> fatalOn(Subject subject, Release release) {
    return OtherRelease.fatal(subject.design(), subject.cluster(), release).stream()
        .filter(finding -> !NodeFileFaults.concern(subject.cluster(), finding))
        .toList();
  }

  private void checkNodeFiles(Subject subject, Release release, Consumer<Finding> findings) {
    for (Finding cause : NodeFileFaults.onlyOn(release, subject)) {
      Finding finding =
          finding(
              "On slurmd " + release + ": " + cause.message(),
              "slurmctld "
                  + subject.analysis().versions().slurmctld()
                  + " starts, but "
                  + Words.hosts(cause.target().nodes())
                  + " cannot take jobs with this file under slurmd "
                  + release
                  + ".");
      findings.accept(
          withCures(finding, release, cause).at(cause.span()).onNodes(cause.target().nodes()));
    }
  }

  private Finding refused(Subject subject, Release release, Finding cause) {
    Finding finding =
        finding(
            "The files do not load on " + release + ": " + cause.message(),
            "slurmctld "
                + subject.analysis().versions().slurmctld()
                + " starts, but Slurm "
                + release
                + " on "
                + hosts(subject, release)
                + " reads the same files, and stops here.");
    return on(subject, release, withCures(finding, release, cause).at(cause.span()));
  }

  private static Finding withCures(Finding finding, Release release, Finding cause) {
    for (Fix fix : cause.fixes()) {
      finding =
          finding.withFix(
              Fix.unsafe(Edit.joinable(fix.label(), new AsReadBy(release), fix.edit())));
    }
    return finding;
  }

  /** The fix was worked out for the other release, so it is applied as that one reads the files. */
  private record AsReadBy(Release release) implements BatchableChange.Maker<Edit> {
    @Override
    public Design make(Design design, Cluster cluster, List<Edit> fixes) {
      return Edit.together("Cure", fixes).apply(design, cluster.after(design, release));
    }
  }

  private static Finding on(Subject subject, Release release, Finding finding) {
    return finding.onNodes(nodes(subject, release));
  }

  private static List<String> nodes(Subject subject, Release release) {
    return subject
        .nodes()
        .names(subject.analysis().versions().slurmd().getOrDefault(release, NodeSet.EMPTY));
  }

  private static String hosts(Subject subject, Release release) {
    return Words.brief(
        Hostlist.fold(
            Stream.concat(
                    nodes(subject, release).stream(),
                    subject
                        .analysis()
                        .versions()
                        .commands()
                        .getOrDefault(release, List.of())
                        .stream())
                .toList()));
  }
}
