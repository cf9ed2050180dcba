package dev.slurmloom.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.TextEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class MainWindowTest extends WindowFixture {
  @Test
  void theStartPageOpensASampleAndListsItAsRecent() {
    click("campus");

    assertThat(shown()).contains("-N 176", "2 islands", "6 nodes", "Slurm 24.11 would start");
    assertThat(stage.getTitle()).isEqualTo("campus – slurmloom");
    assertThat(new WindowPreferences(root.resolve("state/window.properties")).recent())
        .containsExactly(List.of(Path.of("samples/campus").toAbsolutePath()));

    keys(KeyCode.SHORTCUT, KeyCode.W);
    assertThat(shown()).contains("SAMPLES").doesNotContain("will be listed here", "-N 176");
  }

  @Test
  void everySampleIsOnTheStartPage() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("samples").toAbsolutePath())) {
      assertThat(SampleDesigns.all())
          .map(SampleDesigns.Sample::folder)
          .containsExactlyInAnyOrderElementsOf(folders.filter(Files::isDirectory).toList());
    }
  }

  @Test
  void whatCannotBeOpenedIsNamedAndTheOpenDesignStays() {
    openCopyOf("campus");
    pickers.willAnswer(root.resolve("absent.conf"));

    keys(KeyCode.SHORTCUT, KeyCode.O);

    assertThat(shown()).contains("absent.conf: cannot be read", "-N 176");
  }

  @Test
  void findSelectsAHostListASwitchOrAPartition() {
    openCopyOf("campus");

    assertThat(find("cn[001-002],ib-pod1"))
        .isEqualTo(
            Selection.ofNodes(List.of("cn001", "cn002"))
                .plus(Selection.ofUnits(List.of("ib-pod1"))));
    assertThat(lookup("#find-box").query().isFocused()).isFalse();
    assertThat(find("POD").units()).containsExactly("ib-pod1", "ib-pod2");
    assertThat(find("serial").partitions()).containsExactly("serial");
    find("nothing[");
    assertThat(said).contains("Nothing is called nothing[.");
  }

  @Test
  void undoAndRedoAreNamedAfterTheirStep() {
    openCopyOf("campus");
    String before = text("topology.conf");
    interact(() -> session.apply(TopologyEdits.rename("default", "gbe1", "eth")));
    String after = text("topology.conf");

    assertThat(actions.get("undo").labelProperty().get()).startsWith("Undo Rename");
    keys(KeyCode.SHORTCUT, KeyCode.Z);
    assertThat(text("topology.conf")).isEqualTo(before);
    assertThat(session.design().editedProperty().get()).isFalse();
    keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
    assertThat(text("topology.conf")).isEqualTo(after);
  }

  @Test
  void anAssumedReleaseHasABannerUntilOneIsChosen() {
    open(Designs.recorded("empty-switch"));
    assertThat(shown()).contains("Slurm 26.05 is assumed", "Slurm 26.05 would start");

    click("#release");
    click("24.11");

    assertThat(shown()).contains("Slurm 24.11 would not start").doesNotContain("is assumed");
  }

  @Test
  void aTopologyThatIsOffHasABanner() {
    open(Designs.recorded("plugin-not-set"));

    assertThat(shown()).contains("does not schedule by this topology");
  }

  @Test
  void theSelectorSwitchesBetweenTopologies() {
    openCopyOf("multi-topology");
    String other = snapshot().cluster().topologies().all().get(1).name();

    click("#topology");
    clickOn(lookup(".radio-menu-item").nth(1).<Node>query());

    assertThat(session.view().topology()).isEqualTo(other);
  }

  @Test
  void thePaletteRunsACommandByPartOfItsName() {
    openCopyOf("campus");

    keys(KeyCode.SHORTCUT, KeyCode.K);
    targetWindow(lookup("#palette-query").<Node>query()).write("colour part");
    keys(KeyCode.ENTER);

    assertThat(session.view().colourModeProperty().get()).isEqualTo(ColourMode.PARTITION);
  }

  @Test
  void theSheetListsEveryKeyAndNoKeyHasTwoMeanings() {
    keys(KeyCode.F1);
    List<Action> keyed = actions.all().stream().filter(action -> !action.keys().isEmpty()).toList();

    assertThat(shown())
        .contains(keyed.stream().map(action -> action.keys().getFirst().getDisplayText()).toList());
    assertThat(keyed).flatMap(Action::keys).doesNotHaveDuplicates();
  }

  @Test
  void slowWorkShowsProgressAndCanBeCancelled() throws TimeoutException {
    openCopyOf("campus");
    Design before = snapshot().design();
    CompletableFuture<Design> slow = new CompletableFuture<>();
    interact(() -> session.apply(new Edit("Ponder", (_, _) -> slow.join())));

    await(() -> onUi(() -> lookup("#cancel-work").query().getParent().isVisible()));
    click("#cancel-work");
    slow.complete(Design.EMPTY);

    assertThat(snapshot().design()).isEqualTo(before);
  }

  @Test
  void anUnexpectedExceptionShowsAMessageAndKeepsTheDesign() {
    openCopyOf("campus");

    interact(
        () ->
            session.apply(
                new Edit(
                    "Break",
                    (_, _) -> {
                      throw new IllegalStateException("a bug");
                    })));

    assertThat(shown()).contains("unexpected error", "-N 176");
    assertThat(takeFaults()).singleElement().isInstanceOf(IllegalStateException.class);
  }

  @Test
  void panesAndThemeAreRemembered() {
    openCopyOf("campus");
    keys(KeyCode.SHORTCUT, KeyCode.J);
    run("theme-dark");
    assertThat(session.view().darkProperty().get()).isTrue();

    keys(KeyCode.SHORTCUT, KeyCode.Q);

    WindowPreferences next = new WindowPreferences(root.resolve("state/window.properties"));
    assertThat(next.flag("dock.shown", true)).isFalse();
    assertThat(next.text("theme", "")).isEqualTo("dark");
    assertThat(next.number("width", 0)).isEqualTo(stage.getWidth());
  }

  private Selection find(String text) {
    keys(KeyCode.SHORTCUT, KeyCode.F);
    write(text);
    keys(KeyCode.ENTER);
    return session.view().selection();
  }

  @Test
  void noTextIsCutInTheToolbarOrOnAFix() {
    for (String sample : List.of("multi-topology", "fat-tree")) {
      openCopyOf(sample);
      assertThat(
              onUi(
                  () ->
                      Stream.of(".tool-strip", ".problem .slot")
                          .flatMap(
                              part ->
                                  lookup(part)
                                      .lookup(".label, .button")
                                      .queryAllAs(Labeled.class)
                                      .stream())
                          .filter(Labeled::isTextTruncated)
                          .map(Labeled::getText)
                          .toList()))
          .as(sample)
          .isEmpty();
    }
  }

  @Test
  void everyMenuFitsALowScreen() {
    openCopyOf("campus");
    for (String menu : List.of("File", "Edit", "Insert", "View", "Tools")) {
      clickOn(lookup(".menu-bar").lookup(menu).<Node>query());
      settle();
      Region items = lookup(".context-menu").query();
      assertThat(onUi(() -> items.prefHeight(-1))).as(menu).isLessThan(670);
      keys(KeyCode.ESCAPE);
    }
  }

  @Test
  void enlargedPanesLeaveAPicture() {
    openCopyOf("campus");
    run("enlarge-dock");
    assertThat(lookup(".canvas-pane").<Region>query().getHeight()).isBetween(170.0, 200.0);
  }

  @Test
  void keysTypedAheadOpenOneDialogAtMost() {
    openCopyOf("campus");
    interact(() -> Stream.of(KeyCode.S, KeyCode.P, KeyCode.N).forEach(key -> hit(key, false)));
    settle();
    assertThat(listWindows()).hasSize(2);
  }

  @Test
  void aNameTypedStraightAfterTheFindKeyIsNoCommand() {
    openCopyOf("campus");
    interact(
        () -> {
          hit(KeyCode.F, true);
          hit(KeyCode.N, false);
        });
    settle();
    assertThat(listWindows()).hasSize(1);
  }

  /** Unlike the robot, it lets nothing run between one key and the next. */
  private void hit(KeyCode key, boolean shortcut) {
    boolean mac = System.getProperty("os.name").startsWith("Mac");
    stage
        .getScene()
        .getFocusOwner()
        .fireEvent(
            new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                "",
                key,
                false,
                shortcut && !mac,
                false,
                shortcut && mac));
  }

  @Test
  void theFiguresDoNotBlameTheTopologyShownForAnother() {
    openCopyOf("multi-topology");
    String conf = text("slurm.conf");
    interact(
        () ->
            session.apply(
                TextEdits.replace(
                    "slurm.conf", conf + "NodeName=extra\nPartitionName=extra Nodes=extra\n")));
    settle();
    assertThat(lookup("#left-out").query().getStyleClass()).contains("danger");
    interact(() -> session.view().topologyProperty().set("loops"));
    assertThat(shown()).contains("largest job in fabric");
    assertThat(lookup("#left-out").query().getStyleClass()).doesNotContain("danger");
  }

  @Test
  void theToolbarNamesWhatTheTopologyIsMadeOf() {
    openCopyOf("multi-topology");
    Labeled button = lookup("#add-switch").match(Node::isVisible).query();
    assertThat(onUi(button::getText)).isEqualTo("Switch");
    interact(() -> session.view().topologyProperty().set("loops"));
    assertThat(onUi(button::getText)).isEqualTo("Ring");
  }

  @Test
  void theProblemsPaneCopiesItsFindingThoughNodesAreSelected() {
    openCopyOf("campus");
    keys(KeyCode.F8);
    interact(lookup("#problems").query()::requestFocus);
    keys(KeyCode.SHORTCUT, KeyCode.C);
    assertThat(onUi(() -> session.view().selection().nodes())).isNotEmpty();
    assertThat(onUi(() -> Clipboard.getSystemClipboard().getString())).contains("under no switch");
  }

  @Test
  void theSheetOfShortcutsCutsNoText() {
    keys(KeyCode.F1);
    assertThat(shown()).contains("Link like its siblings", "Lay a cable");
    assertThat(
            onUi(
                () ->
                    lookup("#shortcuts .text").queryAllAs(Text.class).stream()
                        .map(Text::getText)
                        .toList()))
        .isNotEmpty()
        .noneMatch(text -> text.endsWith("..."));
  }
}
