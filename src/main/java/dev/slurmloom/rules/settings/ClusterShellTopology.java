package dev.slurmloom.rules.settings;

import dev.slurmloom.release.KeyScope;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import java.util.List;
import java.util.function.Consumer;

/** ClusterShell's topology.conf, which shares only its name with Slurm's. */
final class ClusterShellTopology implements Rule {
  @Override
  public Description description() {
    return new Description(
        "clustershell-topology",
        Severity.FATAL,
        "topology.conf is ClusterShell's file, not Slurm's",
        """
        ClusterShell keeps its gateway routes in a file that is also called topology.conf, under a [routes] heading (once [Main]). It says nothing of switches, and Slurm cannot read it, so this is the only finding.

        Slurm's file usually lies beside slurm.conf, and ClusterShell's in /etc/clustershell. While Slurm does not read topology.conf, this is a warning and the other files are checked without it.\
        """);
  }

  @Override
  public boolean disownsFile() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      List<ConfLine> lines = files.walk().lines();
      if (files.top() == KeyScope.TOPOLOGY && !lines.isEmpty()) {
        lines.getFirst().strays().stream()
            .filter(word -> word.raw().matches("(?i)\\[(routes|main)]"))
            .findFirst()
            .ifPresent(
                heading ->
                    findings.accept(
                        files
                            .parseError(
                                this,
                                heading.file()
                                    + " holds ClusterShell's gateway routes, not Slurm's switches")
                            .at(heading)));
      }
    }
  }
}
