package dev.slurmloom.ui.federation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.disk.Folders;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.Release;
import dev.slurmloom.ui.hosts.ReleaseBox;
import dev.slurmloom.ui.shell.WindowFixture;
import dev.slurmloom.workspace.open.Federation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FederationPaneTest extends WindowFixture {
  private void set(String id, Object text) {
    interact(() -> lookup("#" + id).queryAs(TextField.class).setText(text.toString()));
  }

  private void confirm(String verb) {
    interact(
        () ->
            lookup(".dialog-pane .button")
                .match(node -> ((Button) node).getText().equals(verb))
                .queryButton()
                .fire());
    settle();
  }

  private static Federation onDisk(Path folder) {
    return Federation.at(List.of(folder)).orElseThrow();
  }

  @Test
  void showsTheMembersRoundTheirDatabase() {
    openCopyOf("federation");

    assertThat(shown())
        .contains(
            "Federation research",
            "152 nodes · largest job -N 104",
            "db1:6819",
            "Slurm 24.11",
            "Slurm 25.05",
            "--gres=gpu:h100",
            "sacctmgr add federation research clusters=onprem,cloud");
    assertThat(lookup(".wire.joined").queryAll()).hasSize(2);

    run("close-federation");
    assertThat(lookup(".federation").query().isVisible()).isFalse();
  }

  @Test
  void aMemberOpensToItsOwnCanvasAndWhatIsSavedThereShowsOnTheWayBack() {
    openCopyOf("federation");
    click("#open-member-cloud");
    assertThat(snapshot().cluster().name()).isEqualTo("cloud");
    interact(() -> session.apply(SettingEdits.set("AccountingStorageHost", "db2")));

    click("Back to the federation");
    confirm("Save");
    settle();

    assertThat(shown()).contains("cloud uses the slurmdbd at db2:6819");
    assertThat(lookup(".wire.broken").queryAll()).hasSize(1);

    click("Use the slurmdbd at db1:6819");
    assertThat(text("slurm.conf")).contains("ClusterName=cloud", "AccountingStorageHost=db1");
  }

  @Test
  void anotherDesignLeavesTheFederation() {
    openCopyOf("federation");
    openCopyOf("campus");
    run("close");

    assertThat(onUi(session.design()::federation)).isEmpty();
  }

  @Test
  void aMemberSavedElsewhereIsAMemberNoMore() {
    openCopyOf("federation");
    click("#open-member-cloud");
    run("save-as");
    set("folder", root.resolve("copy"));
    confirm("Save");

    assertThat(onUi(session.design()::federation)).isEmpty();
  }

  @Test
  void isCreatedAndGainsAndLosesMembers() {
    Path folder = root.resolve("sites");
    openCopyOf("mixed-versions");
    run("new-federation");
    set("folder", folder);
    confirm("Create");
    assertThat(onDisk(folder).members()).containsExactly("midway");

    run("new-member");
    set("member-name", "burst");
    set("member-controller", "head9");
    confirm("Create");
    assertThat(lookup(".wire.joined").queryAll()).hasSize(2);

    pickers.willAnswer(Path.of("samples/campus"));
    run("add-member");
    assertThat(onDisk(folder).members()).containsExactly("midway", "burst", "campus");

    click("#remove-member-burst");
    confirm("Remove");
    assertThat(onDisk(folder).members()).containsExactly("midway", "campus");
    assertThat(folder.resolve("burst/slurm.conf")).exists();
  }

  @Test
  void aMemberThatCannotBeReadIsShownAndCanBeRemoved() throws IOException {
    Path folder = Folders.copy(Path.of("samples/federation"), root.resolve("research"));
    Files.move(folder.resolve("cloud"), folder.resolve("renamed"));
    interact(() -> session.events().openRequests().send(List.of(folder)));
    assertThat(shown()).contains("member \"cloud\" is not a folder", "Slurm 24.11");

    click("#remove-member-cloud");
    confirm("Remove");

    assertThat(onDisk(folder).members()).containsExactly("onprem");
  }

  @Test
  void eachControllerIsCheckedAgainstSlurmdbd() {
    Path folder = openCopyOf("federation");
    interact(
        () -> lookup("#federation-slurmdbd").queryAs(ReleaseBox.class).setValue(Release.V24_11));

    assertThat(shown()).contains("In cloud, slurmctld 25.05");
    assertThat(onDisk(folder).slurmdbd()).contains(Release.V24_11);
  }

  @Test
  void exportsEveryMember() throws IOException {
    openCopyOf("federation");
    keys(KeyCode.SHORTCUT, KeyCode.E);
    confirm("Export");

    assertThat(Folders.contents(root.resolve("federation-export")))
        .containsKeys("onprem/manifest.json", "cloud/slurm.conf", "deploy/federation.sh");
  }
}
