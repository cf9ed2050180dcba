package dev.slurmloom.rules.settings;

import dev.slurmloom.design.Include;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.function.Consumer;

/** No cluster name, or no controller. */
final class MissingSetting implements Rule {
  @Override
  public Description description() {
    return new Description(
        "missing-setting",
        Severity.FATAL,
        "slurm.conf lacks ClusterName or SlurmctldHost",
        """
        slurm.conf must name the controller, with SlurmctldHost or the older ControlMachine, and from 18.08 the cluster, with ClusterName. Nothing is reported while an included file is missing, since they may be in it.

        There is no fix: only you know the names. In the window, Enter on the finding goes to the field for the name.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ConfFiles files = ConfFiles.slurmConf(subject.cluster());
    if (!subject.cluster().hasSlurmConf()
        || files.walk().includes().stream()
            .anyMatch(include -> include.outcome() != Include.Outcome.READ)) {
      return;
    }
    SourceText conf = files.walk().files().getFirst();
    Span start = conf.span(conf.contentStart(), conf.contentStart());
    if (subject.release().has(Behaviour.CLUSTER_NAME_REQUIRED) && lacks(files, "ClusterName")) {
      findings.accept(
          files
              .refusal(this, "ClusterName is not set", "ClusterName needs to be specified")
              .at(start));
    }
    if (lacks(files, "SlurmctldHost") && lacks(files, "ControlMachine")) {
      boolean modern = subject.release().has(Behaviour.SLURMCTLD_HOST);
      findings.accept(
          files
              .refusal(
                  this,
                  "No " + (modern ? "SlurmctldHost" : "ControlMachine") + " names the controller",
                  modern ? "No SlurmctldHost defined" : "ControlMachine not specified")
              .at(start));
    }
  }

  private static boolean lacks(ConfFiles files, String key) {
    return files.cluster().settings().pair(key).isEmpty() && !files.mayMean(key);
  }
}
