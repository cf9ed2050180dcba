package dev.slurmloom.ui.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.TextEdits;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.ui.PaneFixture;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.event.MouseOverTextEvent;
import org.junit.jupiter.api.Test;

class SourcePaneTest extends PaneFixture {
  private static final String TOPOLOGY = "topology.conf";
  private static final String TREE =
      """
      SwitchName=s1 Nodes=n[1-4]
      SwitchName=s2 Nodes=n[5-8]
      SwitchName=top Switches=s[1-2]
      """;

  @Override
  protected Parent content() {
    actions.add("undo", MenuSection.EDIT_HISTORY, "Undo", session.edits()::undo).key("Shortcut+Z");
    Button elsewhere = new Button("Elsewhere");
    return new BorderPane(new SourcePane(session, actions), elsewhere, null, null, null);
  }

  @Test
  void aRunOfTypingIsOneStepInTheHistoryThatGesturesUse() {
    openAt(Designs.tree("n[1-8]", TREE), TREE.length());
    write("#ab").eraseText(1).write("c");
    type(KeyCode.UP, KeyCode.END).write(",s3");
    apply(prepend("# gesture\n"));
    assertThat(snapshot().report().loads()).isFalse();

    assertThat(undone()).isEqualTo(TREE.replace("s[1-2]", "s[1-2],s3") + "#ac");
    assertThat(undone()).isEqualTo(TREE + "#ac");
    assertThat(undone()).isEqualTo(TREE);
  }

  @Test
  void keysTypedWhileAGestureIsUnderWayLandWhereTheyWereMeant() {
    openAt(Designs.tree("n[1-8]", TREE), TREE.indexOf(" Nodes=n[5"));
    CompletableFuture<Boolean> gate = new CompletableFuture<>();
    interact(() -> session.apply(held(gate).then(prepend("# gesture\n"))));
    write("-abc").type(KeyCode.DOWN, KeyCode.END).write(" #x");
    gate.complete(true);

    String expected = "# gesture\n" + TREE.replace("s2 ", "s2-abc ").replace("s[1-2]", "s[1-2] #x");
    assertThat(text(TOPOLOGY)).isEqualTo(expected);
    assertThat(area().getText()).isEqualTo(expected);
    assertThat(area().getCaretPosition()).isEqualTo(expected.length() - 1);
  }

  @Test
  void anUndoAmongWaitingKeysTakesOnlyThoseBeforeIt() {
    openAt(Designs.tree("n[1-8]", TREE), TREE.length());
    CompletableFuture<Boolean> gate = new CompletableFuture<>();
    interact(() -> session.apply(held(gate)));
    write("#old").push(KeyCode.CONTROL, KeyCode.Z).write("#new");
    gate.complete(true);

    assertThat(text(TOPOLOGY)).isEqualTo(TREE + "#new");
    assertThat(area().getText()).isEqualTo(TREE + "#new");
  }

  @Test
  void waitingKeysNeverReachAnotherDesign() {
    openAt(Designs.tree("n[1-8]", TREE), 0);
    CompletableFuture<Boolean> gate = new CompletableFuture<>();
    interact(() -> session.apply(held(gate)));
    write("#");
    Design other = Designs.tree("n[1-9]", TREE);
    Snapshot opened = Snapshot.of(other);
    interact(() -> session.show(OpenedDesign.unsaved(other), opened));
    gate.complete(true);

    assertThat(snapshot().design()).isEqualTo(other);
  }

  @Test
  void oddBytesSurviveTypingElsewhere() {
    String raw =
        SourceText.BYTE_ORDER_MARK
            + "# caf\u00e9\r\n"
            + "# lone\r"
            + "return\r\r\n"
            + "# unix\n"
            + "SwitchName=s1 Nodes=n[1-8]\r\n"
            + "# \u00ff\r\r\n";
    Design plain = Designs.tree("n[1-8]", "");
    openAt(plain.with(plain.file(TOPOLOGY).orElseThrow().withRaw(raw)), raw.indexOf(" Nodes"));
    write("é").type(KeyCode.END, KeyCode.ENTER).write("#");

    assertThat(snapshot().design().file(TOPOLOGY).orElseThrow().source().raw())
        .isEqualTo(raw.replace("s1", Bytes.encode("s1é")).replace("]\r\n", "]\r\n#\r\n"));
  }

  @Test
  void textThatTheDesignRefusesStaysUntilItIsPutRight() {
    Design design = Designs.tree("n[1-8]", TREE);
    openAt(design, TREE.length());
    String tooMany = "SwitchName=x Nodes=m[1-60000]r[1-60000]";
    interact(() -> area().replaceSelection(tooMany));
    assertThat(snapshot().design()).isEqualTo(design);
    assertThat(note()).startsWith("Not in the design yet: ");

    type(KeyCode.HOME).write("#");
    assertThat(text(TOPOLOGY)).isEqualTo(TREE + "#" + tooMany);
    assertThat(note()).isEmpty();
  }

  @Test
  void aGestureKeepsTheCaretAndTheLinesInView() {
    String padded = "# filler\n".repeat(300) + TREE + "# filler\n".repeat(300);
    openAt(Designs.tree("n[1-8]", padded), padded.indexOf("top"));
    int top = onUi(area()::firstVisibleParToAllParIndex);
    assertThat(top).isBetween(280, 302);
    apply(TextEdits.replace(TOPOLOGY, "# one\n# two\n" + padded + "# last\n"));

    assertThat(area().getText().substring(area().getCaretPosition())).startsWith("top ");
    assertThat(onUi(area()::firstVisibleParToAllParIndex)).isEqualTo(top + 2);
  }

  @Test
  void theCaretAndTheSelectionFollowEachOther() {
    openAt(Designs.tree("n[1-8]", TREE), 0);
    type(KeyCode.DOWN);
    assertThat(selection()).isEqualTo(Selection.ofUnits(List.of("s2")));

    clickOn("Elsewhere");
    assertThat(lineShownFor(Selection.ofNodes(List.of("n2")))).startsWith("SwitchName=s1");
    assertThat(lineShownFor(Selection.ofPartitions(List.of("all"))))
        .startsWith("PartitionName=all");
    assertThat(lineShownFor(Selection.ofNodes(List.of("n3")))).startsWith("NodeName=");
    assertThat(selection()).isEqualTo(Selection.ofNodes(List.of("n3")));

    run("show-in-source");
    type(KeyCode.DOWN, KeyCode.UP);
    assertThat(selection().nodes()).hasSize(8);
  }

  @Test
  void goingToAPlaceLeavesTheSelectionAlone() {
    Design design = Designs.tree("n[1-8]", TREE);
    open(design);
    Selection both = Selection.ofUnits(List.of("s1", "s2"));
    interact(() -> session.view().select(both));

    interact(
        () ->
            session
                .view()
                .sourceRequests()
                .send(
                    design
                        .file(TOPOLOGY)
                        .orElseThrow()
                        .source()
                        .span(TREE.indexOf("s2"), TREE.length())));

    assertThat(selection()).isEqualTo(both);
    assertThat(area().getCurrentParagraph()).isOne();
  }

  @Test
  void findingsAreUnderlinedAndToldOfAtTheCaret() {
    String broken = "# é\n" + TREE.replace("s[1-2]", "s[1-2],gone");
    openAt(Designs.tree("n[1-8]", broken), Bytes.encode(broken).indexOf("gone"));

    assertThat(area().getStyleOfChar(broken.indexOf("gone"))).contains("has-fatal");
    assertThat(area().getStyleOfChar(broken.indexOf("Switches"))).containsExactly("key");
    assertThat(note()).contains("gone");
  }

  @Test
  void restingOnAnUnderlineTellsWhatSlurmWillDo() {
    String broken = TREE.replace("s[1-2]", "s[1-2],gone");
    openAt(Designs.tree("n[1-8]", broken), 0);
    interact(
        () ->
            area()
                .fireEvent(
                    MouseOverTextEvent.beginAt(new Point2D(200, 200), broken.indexOf("gone"))));
    settle();

    Tooltip tooltip = (Tooltip) onUi(() -> Window.getWindows().getLast());
    assertThat(tooltip.getText()).contains(snapshot().report().findings().getFirst().consequence());
    assertThat(tooltip.getWidth()).isLessThan(520);
  }

  @Test
  void aFileFromOutsideTheFolderSaysThatItIsReadOnly() {
    Design design =
        Designs.tree("n[1-8]", TREE)
            .with(
                new DesignFile(
                    SourceText.ofText(TOPOLOGY, TREE),
                    FileRole.TOPOLOGY_CONF,
                    "/srv/topology.conf"));
    openAt(design, 0);
    write("#");

    assertThat(area().getText()).isEqualTo(TREE);
    assertThat(note())
        .isEqualTo("Read-only: it lies outside the design's folder, at /srv/topology.conf.");
  }

  private void openAt(Design design, int offset) {
    open(design);
    interact(
        () ->
            session
                .view()
                .sourceRequests()
                .send(design.file(TOPOLOGY).orElseThrow().source().span(offset, offset)));
    settle();
    settle();
  }

  private void apply(Edit edit) {
    interact(() -> session.apply(edit));
    settle();
  }

  private static Edit prepend(String line) {
    return new Edit(
        "Prepend",
        (design, cluster) ->
            TextEdits.replace(TOPOLOGY, line + Designs.text(design, TOPOLOGY))
                .apply(design, cluster));
  }

  /** Keeps everything behind it waiting, as a slow analysis would. */
  private static Edit held(CompletableFuture<Boolean> gate) {
    return new Edit("Slow", (design, _) -> gate.thenApply(_ -> design).join());
  }

  private String undone() {
    push(KeyCode.CONTROL, KeyCode.Z);
    assertThat(text(TOPOLOGY)).isEqualTo(area().getText());
    return area().getText();
  }

  private String lineShownFor(Selection selection) {
    interact(() -> session.view().select(selection));
    settle();
    return area().getText(area().getCurrentParagraph());
  }

  private String note() {
    settle();
    return lookup(".note").queryLabeled().getText();
  }

  private CodeArea area() {
    return lookup(".code-area").query();
  }
}
