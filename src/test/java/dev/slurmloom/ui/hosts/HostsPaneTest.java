package dev.slurmloom.ui.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.ui.shell.WindowFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HostsPaneTest extends WindowFixture {
  @BeforeEach
  void showPane() {
    openCopyOf("mixed-versions");
    run("pane-hosts-and-versions");
  }

  private void choose(String id, Release release) {
    interact(() -> lookup("#" + id).queryAs(ReleaseBox.class).setValue(release));
    settle();
  }

  private void typeInto(String name, String text) {
    interact(
        () ->
            lookup(
                    node ->
                        node instanceof TextInputControl && name.equals(node.getAccessibleText()))
                .queryTextInputControl()
                .setText(text));
    settle();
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

  private List<String> rules() {
    return snapshot().report().findings().stream().map(Finding::rule).toList();
  }

  @Test
  void eachProgramsReleaseCanBeSetAndIsChecked() {
    assertThat(shown())
        .contains("24 nodes · old[01-24]", "2 hosts · login[1-2]", "1 version problem");

    choose("version-slurmdbd", Release.V24_05);
    assertThat(rules()).contains("version-order");
    run("undo");
    assertThat(lookup("#version-slurmdbd").queryAs(ReleaseBox.class).getValue())
        .isEqualTo(Release.V25_05);

    choose("version-slurmd-23-11", Release.V14_03);
    assertThat(rules()).contains("version-window");

    choose("version-commands-23-11", Release.V24_05);
    choose("version-slurmctld", Release.V25_05);
    assertThat(snapshot().analysis().versions().commands()).containsOnlyKeys(Release.V24_05);
    assertThat(snapshot().release()).isEqualTo(Release.V25_05);
  }

  @Test
  void anyDefinedNodesCanBeGivenARelease() {
    run("set-slurmd");
    typeInto("Nodes", "gpu[1-9]");
    choose("slurmd-release", Release.V24_05);
    confirm("Set");
    assertThat(shown()).contains("gpu9");

    typeInto("Nodes", "gpu[1-8]");
    confirm("Set");
    assertThat(shown()).contains("24 nodes · cn[49-64],gpu[1-8]");
  }

  @Test
  void aNewLoginHostHasNoReleaseYet() {
    run("set-login-hosts");
    typeInto("Hosts", "login[2-3]");
    confirm("Set");

    assertThat(shown()).contains("1 host · login2", "1 host · login3").doesNotContain("login1");
  }

  @Test
  void coloursTheCanvas() {
    click("#colour-by-version");
    assertThat(onUi(session.view().colourModeProperty()::get)).isEqualTo(ColourMode.VERSION);
  }

  @Test
  void listsTheStepsOfAnUpgrade() {
    click("#hosts-upgrade");
    assertThat(shown()).containsSubsequence("by way of", "old[01-24] from 23.11", "TO 26.05");

    choose("upgrade-target", Release.V24_11);
    assertThat(shown()).contains("cannot be downgraded");
  }

  @Test
  void verifyingNamesTheHostsAndLightsThemUp() throws IOException {
    run("export");
    confirm("Export");
    String sums = Files.readString(root.resolve("mixed-versions-export/SHA256SUMS"));
    String rule = "---------------\n";

    run("verify-rollout");
    assertThat(shown()).contains("clush -b -w 'cn[01-64],gpu[1-8],head1,login[1-2],old[01-24]'");
    typeInto("The hosts' output", "not a report");
    confirm("Verify");
    assertThat(shown()).contains("no line is a host's name");
    typeInto(
        "The hosts' output",
        rule
            + "cn[01-64],head1,login[1-2] (67)\n"
            + rule
            + sums
            + rule
            + "gpu[1-2] (2)\n"
            + rule
            + sums.replaceAll("\\w{64}(?=.*topology)", "0".repeat(64)));
    confirm("Verify");

    assertThat(shown())
        .containsSubsequence(
            "stale (2)", "gpu[1-2]", "silent (30)", "gpu[3-8],old[01-24]", "current (67)");
    assertThat(onUi(session.view().tintProperty()::get).orElseThrow().groups())
        .extracting(group -> group.label() + " " + group.names().size())
        .containsExactly("current 67", "stale 2", "silent 30");
    click("silent (30)");
    assertThat(onUi(session.view().highlightProperty()::get)).hasSize(30);
    click("#hosts-versions");
    assertThat(onUi(session.view().highlightProperty()::get)).isEmpty();
    assertThat(onUi(session.view().tintProperty()::get)).isEmpty();
  }
}
