package dev.slurmloom.rules.settings;

import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.Locale;
import java.util.function.Consumer;

/** Tree routing asked for in the way that stopped working. */
final class RoutePluginIgnored implements Rule {
  @Override
  public Description description() {
    return new Description(
        "route-plugin-ignored",
        Severity.WARNING,
        "RoutePlugin=route/topology does nothing",
        """
        Up to 23.02 this line made Slurm forward its messages along the switches. From 23.11 it is accepted without a message and does nothing; the setting is now TopologyParam=RouteTree.

        The fix writes that in its place. It changes how messages travel, and Slurm's manual asks for a fully connected tree, so it is not applied in bulk.\
        """);
  }

  static boolean asksForTree(KeyUse use) {
    return use.first().is("RoutePlugin")
        && use.pairs().getLast().value().toLowerCase(Locale.ROOT).contains("topology");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ConfFiles files = ConfFiles.slurmConf(subject.cluster());
    for (KeyUse use :
        files.uses(each -> each.is(KeyStatus.DEFUNCT, subject.release()) && asksForTree(each))) {
      String message =
          "RoutePlugin=route/topology " + use.known().lifetime().describe(subject.release());
      Finding finding =
          subject.cluster().settings().mentions("TopologyParam", "RouteTree")
              ? finding(message, "TopologyParam=RouteTree already does its work.")
                  .withFix(Fix.safe(SettingFixes.remove(files, use)))
              : finding(
                      message + "; use TopologyParam=RouteTree",
                      "Slurm accepts the line without a message, and does not forward its messages"
                          + " along the switches.")
                  .withFix(
                      Fix.unsafe(
                          SettingFixes.replaceWithWord(files, use, "TopologyParam", "RouteTree")));
      findings.accept(finding.at(use.pairs().getLast().span()));
    }
  }
}
