package dev.slurmloom.workspace.open;

import static dev.slurmloom.disk.Folders.fill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.TextEdits;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesignOpenerTest {
  private static final String SLURM_CONF =
      Designs.TREE_SETTINGS + "Include nodes.conf\nPartitionName=all Nodes=ALL Default=YES\n";
  private static final String NODES = "NodeName=n[1-4] RealMemory=8000\n";
  private static final String TOPOLOGY = "SwitchName=s Nodes=n[1-4]\n";

  @TempDir Path root;
  private Path folder;

  @BeforeEach
  void writeADesign() {
    folder =
        fill(
            root.resolve("site"),
            "slurm.conf",
            SLURM_CONF,
            "nodes.conf",
            NODES,
            "topology.conf",
            TOPOLOGY,
            "slurm.conf.bak",
            SLURM_CONF,
            "slurmdbd.conf",
            "StoragePass=secret\n");
  }

  @Test
  void aFolderAndItsSlurmConfOpenTheSameFiles() {
    assertThat(open(folder).files()).containsOnlyKeys("slurm.conf", "nodes.conf", "topology.conf");
    assertThat(open(folder.resolve("slurm.conf"))).isEqualTo(open(folder));
  }

  @Test
  void aTopologyNamedAloneComesAlone() {
    assertThat(open(folder.resolve("topology.conf")).files()).containsOnlyKeys("topology.conf");
  }

  @Test
  void aFileNamedOutrightIsKnownByItsContent() {
    fill(folder, "next", "SwitchName=other Nodes=n[1-2]\n");

    Design design = open(folder, folder.resolve("next"));

    assertThat(design.file(FileRole.TOPOLOGY_CONF).orElseThrow().path()).isEqualTo("next");
    assertThat(
            open(folder.resolve("slurm.conf.bak"))
                .file(FileRole.SLURM_CONF)
                .orElseThrow()
                .deployedPath())
        .isEqualTo("slurm.conf");
  }

  @Test
  void anAbsoluteIncludeIsLookedForBesideSlurmConfFirst() {
    Path elsewhere = fill(root.resolve("etc"), "nodes.conf", "NodeName=far[1-9]\n");
    fill(folder, "slurm.conf", SLURM_CONF.replace("nodes.conf", elsewhere + "/nodes.conf"));

    assertThat(Snapshot.of(open(folder)).analysis().nodeCount()).isEqualTo(4);
  }

  @Test
  void twoIncludesOfOneNameAreTwoFiles() {
    Path elsewhere = fill(root.resolve("gpu"), "nodes.conf", "NodeName=far[1-9]\n");
    fill(folder, "slurm.conf", "Include " + elsewhere + "/nodes.conf\n" + SLURM_CONF);

    assertThat(Snapshot.of(open(folder)).analysis().nodeCount()).isEqualTo(13);
  }

  @Test
  void aFileOutsideTheFolderIsReadOnly() throws IOException {
    Path elsewhere = fill(root.resolve("etc"), "nodes.conf", NODES);
    Files.delete(folder.resolve("nodes.conf"));
    Files.createSymbolicLink(folder.resolve("nodes.conf"), elsewhere.resolve("nodes.conf"));
    Snapshot opened = Snapshot.of(open(folder));

    assertThat(opened.analysis().nodeCount()).isEqualTo(4);
    assertThatThrownBy(() -> opened.apply(TextEdits.replace("nodes.conf", "")))
        .isInstanceOf(EditRefused.class)
        .hasMessageContaining("nodes.conf");
  }

  @Test
  void secretsAreNeverRead() {
    fill(folder, "slurm.conf", SLURM_CONF + "Include slurmdbd.conf\n");

    assertThat(open(folder).files()).doesNotContainKey("slurmdbd.conf");
    assertThatThrownBy(() -> open(folder.resolve("slurmdbd.conf")))
        .hasMessageContaining("never read");
  }

  @Test
  void refusalsNameThePathAndTheCause() {
    fill(root, "empty/readme", "hello\n");

    assertThatThrownBy(() -> open(root.resolve("absent")))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("absent", "no such file");
    assertThatThrownBy(() -> open(root.resolve("empty")))
        .hasMessageContainingAll("empty", "found no slurm.conf");
    assertThatThrownBy(() -> open(root.resolve("empty/readme")))
        .hasMessageContainingAll("readme:1", "is not a slurm.conf");
    assertThatThrownBy(() -> open(folder, root.resolve("empty")))
        .hasMessageContaining("only one design");
  }

  private static Design open(Path... paths) {
    return DesignOpener.open(List.of(paths)).design();
  }
}
