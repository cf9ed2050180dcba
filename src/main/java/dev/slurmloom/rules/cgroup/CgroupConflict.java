package dev.slurmloom.rules.cgroup;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.settings.HiddenSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Settings of cgroup.conf and slurm.conf that exclude each other. */
final class CgroupConflict implements Rule {
  @Override
  public Description description() {
    return new Description(
        "cgroup-conflict",
        Severity.FATAL,
        "cgroup.conf and slurm.conf exclude each other",
        """
        Memory is limited either by task/cgroup with ConstrainRAMSpace or ConstrainSwapSpace, or by JobAcctGatherParams=OverMemoryKill. With both, slurmctld does not start. The fix removes OverMemoryKill, the weaker of the two.
        CgroupPlugin=disabled rules out every plugin that uses cgroups, and ProctrackType is proctrack/cgroup unless it is set. That is an error, since slurmctld starts and the nodes run no job.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (Confinement.hasPlugin(cluster)
        && Confinement.killsOverMemory(cluster)
        && subject.release().has(Behaviour.CONTROLLER_READS_CGROUP_CONF)) {
      cluster
          .cgroup()
          .switchedOn("ConstrainRAMSpace")
          .or(() -> cluster.cgroup().switchedOn("ConstrainSwapSpace"))
          .ifPresent(
              constraint ->
                  findings.accept(
                      finding(
                              "OverMemoryKill and cgroup.conf's "
                                  + constraint.key()
                                  + " both limit memory",
                              "slurmctld will not start. It logs \"two incompatible memory"
                                  + " enforcement mechanisms\".")
                          .at(cluster.settings().pair("JobAcctGatherParams").orElseThrow().span())
                          .withFix(
                              Fix.unsafe(
                                  SettingEdits.removeOption(
                                      "JobAcctGatherParams", "OverMemoryKill")))));
    }
    if (Confinement.isDisabled(cluster)
        && cluster.hasSlurmConf()
        && !HiddenSettings.inCgroupConf(cluster, "CgroupPlugin")) {
      List<String> users = pluginsOnCgroups(cluster);
      if (!users.isEmpty()) {
        findings.accept(
            finding(
                    "CgroupPlugin=disabled rules out " + String.join(", ", users),
                    "slurmctld starts, but the nodes run no job. They log \"Trying to initialize"
                        + " cgroups but CgroupPlugin=disabled\".")
                .withSeverity(Severity.ERROR)
                .at(cluster.cgroup().settings().pair("CgroupPlugin").orElseThrow().span()));
      }
    }
  }

  private static List<String> pluginsOnCgroups(Cluster cluster) {
    Settings settings = cluster.settings();
    List<String> plugins = new ArrayList<>();
    if (settings.plugin("ProctrackType").equals("cgroup")) {
      plugins.add("proctrack/cgroup");
    } else if (settings.pair("ProctrackType").isEmpty()
        && !HiddenSettings.inSlurmConf(cluster, "ProctrackType")) {
      plugins.add("proctrack/cgroup (the default)");
    }
    if (Confinement.hasPlugin(cluster)) {
      plugins.add(Confinement.PLUGIN);
    }
    if (settings.plugin("JobAcctGatherType").equals("cgroup")) {
      plugins.add("jobacct_gather/cgroup");
    }
    return plugins;
  }
}
