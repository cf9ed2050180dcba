package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

final class NeedsSpecialBuild implements Rule {
  @Override
  public Description description() {
    return new Description(
        "needs-special-build",
        Severity.FATAL,
        "A setting works only in a build of Slurm for special machines",
        """
        FrontendName lines need a build configured with --enable-front-end, and topology/3d_torus one for \
        three-dimensional machines. Ordinary builds, such as those of the distributions, stop on either. \
        Both were removed in 25.05; topology/torus3d of 26.05 is another plugin.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    if (!subject.release().has(Behaviour.SPECIAL_BUILDS)) {
      return;
    }
    subject.cluster().conf().records("FrontendName").stream()
        .findFirst()
        .map(
            line ->
                finding(
                        "FrontendName needs a Slurm built with --enable-front-end",
                        "With an ordinary build, every daemon and command stops with \"Use of"
                            + " FrontendName in slurm.conf without Slurm being configured/built"
                            + " with the --enable-front-end option\".")
                    .at(line.head().span()))
        .ifPresent(findings);
    Settings settings = subject.cluster().settings();
    settings
        .pair("TopologyPlugin")
        .filter(_ -> settings.plugin("TopologyPlugin").equals("3d_torus"))
        .map(
            pair ->
                finding(
                        "topology/3d_torus needs a Slurm built for three dimensions",
                        "With an ordinary build, slurmctld stops with \"current logic only supports"
                            + " 3-dimensions\".")
                    .at(pair.valueSpan())
                    .withFix(
                        Fix.unsafe(
                            SettingEdits.unset("TopologyPlugin").named("Do without a topology"))))
        .ifPresent(findings);
  }
}
