package dev.slurmloom.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.disk.Folders;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.export.ExportSettings;
import dev.slurmloom.ui.shell.WindowFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.DialogPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ExportDialogTest extends WindowFixture {
  private void inDialog(String id, String text) {
    interact(() -> lookup("#" + id).queryAs(TextField.class).setText(text));
    settle();
  }

  private void press(String id) {
    interact(() -> lookup("#" + id).queryAs(ButtonBase.class).fire());
    settle();
  }

  private boolean canExport() {
    return !lookup("#export-confirm").query().isDisabled();
  }

  @Test
  void anErrorBlocksItUntilFixedAndNothingIsWrittenBeforeConfirming() throws IOException {
    Path design = openCopyOf("campus");
    Path out = design.resolveSibling("campus-export");

    keys(KeyCode.SHORTCUT, KeyCode.E);
    assertThat(shown()).contains("6 nodes are under no switch");
    assertThat(canExport()).isFalse();

    press("export-fix");
    assertThat(shown()).contains("takes a reconfigure", "• ", "cn[161-166]");
    assertThat(out).doesNotExist();

    press("export-confirm");
    assertThat(out.resolve("topology.conf")).hasContent(text("topology.conf"));
    assertThat(Folders.contents(design)).isEqualTo(Folders.contents(Path.of("samples/campus")));
  }

  @Test
  void canBeForced() {
    Path design = openCopyOf("campus");
    run("export");
    press("export-force");
    press("export-confirm");

    assertThat(root.resolve("campus-export/topology.conf"))
        .hasSameBinaryContentAs(design.resolve("topology.conf"));
  }

  @Test
  void saysWhatChangesSinceTheExportThatIsThere() {
    openCopyOf("mixed-versions");
    run("export");
    press("export-confirm");
    interact(() -> session.apply(SettingEdits.set("SlurmdPort", "7000")));

    run("export");
    assertThat(shown())
        .contains("SINCE THE EXPORT THAT IS THERE", "takes a restart", "1. Stop slurmctld");
    click("Files");
    assertThat(lookup(".diff-view .lines").queryListView().getItems().toString())
        .contains("SlurmdPort=7000");
  }

  @Test
  void aFolderThatWillNotDoIsNamedAndLeftAlone() throws IOException {
    Path mine = Folders.put(root.resolve("mine/notes.txt"), "mine").getParent();
    openCopyOf("mixed-versions");
    run("export");

    inDialog("folder", mine.toString());
    press("export-confirm");

    assertThat(shown()).contains("is not empty and holds no earlier export");
    assertThat(Folders.contents(mine)).containsOnlyKeys("notes.txt");
  }

  @Test
  void theTargetDirectoryIsKeptWithTheDesign() throws IOException {
    openCopyOf("mixed-versions");
    run("export");
    inDialog("export-directory", "slurm");
    assertThat(shown()).contains("must be an absolute path");

    inDialog("export-directory", "/opt/slurm");
    press("export-confirm");

    assertThat(Files.readString(root.resolve("mixed-versions-export/manifest.json")))
        .contains("/opt/slurm/slurm.conf");
    assertThat(ExportSettings.directory(snapshot().design().notes())).isEqualTo("/opt/slurm");
  }

  @Test
  void theManifestIsSearchedByHostListRoleReleaseOrFile() {
    openCopyOf("mixed-versions");
    run("export");
    click("Manifest");

    Map.of("", 100, "cn[01-03]", 3, "login", 2, "compute 23.11", 24, "cgroup.conf", 97)
        .forEach(
            (query, hosts) -> {
              inDialog("manifest-search", query);
              assertThat(lookup("#manifest-table").queryTableView().getItems())
                  .as(query)
                  .hasSize(hosts);
            });
  }

  @Test
  void cannotBeSqueezedToAFewLines() {
    openCopyOf("mixed-versions");
    run("export");
    DialogPane pane = lookup(".export-dialog").query();
    assertThat(onUi(() -> pane.minHeight(pane.getWidth()))).isBetween(540.0, 660.0);
  }
}
