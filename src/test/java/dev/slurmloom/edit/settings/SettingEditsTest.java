package dev.slurmloom.edit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.edit.Edited;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.nodes.HardwareField;
import dev.slurmloom.edit.nodes.NodeSpec;
import dev.slurmloom.edit.topology.NewDesign;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SettingEditsTest {
  @Test
  void aNewSettingGoesBesideItsKinOrItsDisabledLine() {
    Edited site =
        Edited.of(
            "slurm.conf", "SelectType=select/cons_tres\n#MaxJobCount=1\nClusterName=c\nNodeName=n");
    assertThat(
            site.after(
                    SettingEdits.set("SelectTypeParameters", "CR_Core"),
                    SettingEdits.set("MaxJobCount", "9"))
                .slurmConf())
        .isEqualTo(
            """
            SelectType=select/cons_tres
            SelectTypeParameters=CR_Core
            #MaxJobCount=1
            MaxJobCount=9
            ClusterName=c
            NodeName=n\
            """);
  }

  @Test
  void anOptionComesAndGoesWithoutATrace() {
    Edited site = Edited.of("slurm.conf", "ClusterName=c\r\n");
    Edited with =
        site.after(
            SettingEdits.addOption("SchedulerParameters", "bf_window=1"),
            SettingEdits.addOption("SchedulerParameters", "bf_window=2"));
    assertThat(with.slurmConf()).isEqualTo("ClusterName=c\r\nSchedulerParameters=bf_window=2\r\n");
    assertThat(with.after(SettingEdits.removeOption("SchedulerParameters", "BF_WINDOW")))
        .isEqualTo(site);
  }

  @Test
  void controllersKeepTheKeysThatTheFileUses() {
    Edited old = Edited.of("slurm.conf", "ControlMachine=a\nBackupController=b\n");
    assertThat(old.after(SettingEdits.setController(1, "c")).slurmConf())
        .isEqualTo("ControlMachine=a\nBackupController=c\n");
    assertThat(old.refusal(SettingEdits.setController(0, ""))).startsWith("Give a host name");
  }

  @ParameterizedTest
  @MethodSource("dev.slurmloom.release.Release#checked")
  void aNewDesignWithNodesIsSoundOnEveryRelease(Release release) {
    NodeSpec spec =
        new NodeSpec(Map.of(HardwareField.CORES, "8", HardwareField.MEMORY, "16G"), Map.of());
    Snapshot drawn =
        Snapshot.of(NewDesign.create("Lab", "head", release))
            .apply(Additions.nodes("default", "n[1-4]", spec, List.of("batch"), List.of("leaf1")));
    assertThat(drawn.report().findings())
        .filteredOn(finding -> finding.severity().atLeast(Severity.WARNING))
        .isEmpty();
    assertThat(drawn.cluster().topologies().inForce()).isTrue();
  }
}
