package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.function.Consumer;

final class TooManyNodes implements Rule {

  @Override
  public Description description() {
    return new Description(
        "too-many-nodes",
        Severity.FATAL,
        "There are more nodes than Slurm, or MaxNodeCount, allows",
        """
        A cluster holds at most 65536 nodes, FUTURE ones included. MaxNodeCount, if set, must be at least \
        the number of nodes defined.

        The safe fix raises MaxNodeCount to that number.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    int count = subject.nodes().size();
    Settings settings = subject.cluster().settings();
    long allowed = settings.number("MaxNodeCount").orElse(0);
    if (count > Limits.SLURM_NODES) {
      findings.accept(
          finding(
                  "There are " + Words.count(count, "node") + ", and Slurm allows 65,536",
                  "slurmctld stops with \"Attempting to create nodes past max node limit\".")
              .at(
                  subject
                      .nodes()
                      .groupOf(Limits.SLURM_NODES)
                      .map(group -> group.line().head().valueSpan())
                      .orElse(null)));
    } else if (allowed > 0 && allowed < count) {
      Pair setting = settings.pair("MaxNodeCount").orElseThrow();
      findings.accept(
          finding(
                  "There are " + Words.count(count, "node") + ", but " + setting,
                  "slurmctld stops with \"Attempting to create node record past MaxNodeCount\".")
              .at(setting.valueSpan())
              .withFix(Fix.safe(SettingEdits.set("MaxNodeCount", Integer.toString(count)))));
    }
  }
}
