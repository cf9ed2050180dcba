package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.NeededFile;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.function.Consumer;

/** A plugin whose script or configuration is not in the design. */
final class MissingPluginFile implements Rule {
  @Override
  public Description description() {
    return new Description(
        "missing-plugin-file",
        Severity.WARNING,
        "A plugin needs a file that the design lacks",
        """
        The Lua plugins need their scripts beside slurm.conf, the container and namespace plugins need job_container.conf or namespace.yaml, node_features/helpers needs helpers.conf, and profiling needs acct_gather.conf. Without job_submit.lua, for one, slurmctld does not start. Before 21.08 the scripts lay in a folder that the build chose, and are not looked for.
        Copy the file beside slurm.conf, and it is exported with the rest. If it reaches the hosts some other way, accept the finding.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Settings settings = subject.cluster().settings();
    for (NeededFile needed : NeededFile.of(subject.release())) {
      settings
          .pair(needed.key())
          .filter(pair -> needed.when().matcher(pair.value()).find())
          .filter(_ -> !subject.design().has(FileRole.named(needed.file()).orElseThrow()))
          .filter(
              pair ->
                  !(pair.is("CliFilterPlugins")
                      && settings.mentions("CliFilterParameters", "cli_filter_lua_path=")))
          .ifPresent(pair -> findings.accept(report(needed, pair)));
    }
  }

  private Finding report(NeededFile needed, Pair pair) {
    return finding(
            needed.key()
                + "="
                + Words.brief(pair.value())
                + " needs "
                + needed.file()
                + ", which is not beside slurm.conf",
            "Unless the hosts have their own copy, "
                + needed.effect()
                + ". An export does not bring one.")
        .at(pair.valueSpan());
  }
}
