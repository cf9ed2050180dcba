package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import java.util.Locale;
import java.util.Optional;

/** The design that File > New starts from. */
public final class NewDesign {
  private static final String SETTINGS =
      """
      SlurmUser=slurm
      AuthType=auth/munge
      StateSaveLocation=/var/spool/slurmctld
      SlurmdSpoolDir=/var/spool/slurmd
      SlurmctldLogFile=/var/log/slurm/slurmctld.log
      SlurmdLogFile=/var/log/slurm/slurmd.log
      ProctrackType=proctrack/cgroup
      ReturnToService=1

      # Scheduling
      SchedulerType=sched/backfill
      SelectType=select/cons_tres
      SelectTypeParameters=CR_Core_Memory
      # Without a default, a job that asks for no memory takes all of a node's.
      DefMemPerCPU=1000
      TopologyPlugin=topology/tree

      # Nodes and partitions
      """;

  private static final String TREE_PLUGIN = "TopologyPlugin=topology/tree\n";

  private NewDesign() {}

  /**
   * Where the tree plugin does not start without a switch, its line is added with the first one.
   *
   * @throws EditRefused for a name that cannot be used
   */
  public static Design create(String clusterName, String controller, Release release) {
    NewNames.require(NewNames.problem(clusterName).or(() -> NewNames.problem(controller)));
    Release checked = release.checkedAs();
    boolean tres =
        KeyCatalog.refusal(KeyScope.GLOBAL, "SelectType", "select/cons_tres", checked).isEmpty();
    String controllerKey =
        checked.has(Behaviour.SLURMCTLD_HOST) ? "SlurmctldHost" : "ControlMachine";
    String text =
        String.join(
            "\n",
            "ClusterName=" + clusterName.toLowerCase(Locale.ROOT),
            controllerKey + "=" + controller,
            tres ? SETTINGS : SETTINGS.replace("cons_tres", "cons_res"));
    boolean waits = checked.has(Behaviour.EMPTY_TOPOLOGY_FATAL);
    return Design.EMPTY
        .with(DesignFile.of(FileRole.SLURM_CONF, waits ? text.replace(TREE_PLUGIN, "") : text))
        .with(DesignFile.of(FileRole.TOPOLOGY_CONF, ""))
        .withNotes(
            notes ->
                notes
                    .withRelease(release)
                    .withPluginWithFirstSwitch(waits ? "topology/tree" : null));
  }

  /** Writes the TopologyPlugin line that a new design held back, once there is a switch. */
  public static Design enableIfWaiting(Design design, Cluster before) {
    Optional<String> plugin = Optional.ofNullable(design.notes().pluginWithFirstSwitch());
    if (plugin.isEmpty() || ConfLine.allIn(ConfUnitWriter.fileOf(design).source()).isEmpty()) {
      return design;
    }
    Design settled = design.withNotes(notes -> notes.withPluginWithFirstSwitch(null));
    Cluster cluster = before.after(settled);
    return !cluster.hasSlurmConf() || cluster.settings().pair("TopologyPlugin").isPresent()
        ? settled
        : SettingEdits.set("TopologyPlugin", plugin.get()).apply(settled, cluster);
  }
}
