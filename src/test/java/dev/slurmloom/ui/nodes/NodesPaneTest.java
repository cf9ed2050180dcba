package dev.slurmloom.ui.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.ui.PaneFixture;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.workspace.open.DesignOpener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.skin.TableColumnHeader;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

class NodesPaneTest extends PaneFixture {
  private static final String SINFO =
      "NODELIST STATE REASON\nn[1-3] idle none\nn4 drain =fan\nbig1 alloc none\nbig2 idle none\n";

  private final Map<String, String> settings = new ConcurrentHashMap<>();
  @TempDir Path folder;

  @Override
  protected Parent content() {
    StateFeed feed =
        new StateFeed(
            session, new KeptCommands(key -> settings.getOrDefault(key, ""), settings::put));
    return new BorderPane(
        new NodesPane(session, actions, feed), null, null, new StateSummary(session, feed), null);
  }

  @BeforeEach
  void openSite() throws IOException {
    Path site = Files.createDirectory(folder.resolve("site"));
    Files.writeString(
        site.resolve("slurm.conf"),
        Designs.TREE_SETTINGS
            + """
            NodeName=DEFAULT RealMemory=8000
            NodeName=n[1-4] CPUs=4 Feature=ib
            NodeName=big[1-2] CPUs=16 RealMemory=2000000 Feature=ib,amd
            PartitionName=all Nodes=ALL Default=YES
            """);
    Files.writeString(site.resolve("topology.conf"), "SwitchName=s Nodes=n[1-4],big[1-2]\n");
    open(DesignOpener.open(List.of(site)));
  }

  @AfterEach
  void stop() {
    interact(session::close);
  }

  private List<String> rows() {
    settle();
    NodeTableView table = lookup("#node-table").query();
    return onUi(() -> Arrays.stream(table.shown()).mapToObj(table.rows().nodes()::name).toList());
  }

  private Set<String> selected() {
    settle();
    return onUi(() -> session.view().selection().nodes());
  }

  private Node cell(String text) {
    return lookup(node -> node instanceof NodeCell cell && text.equals(cell.getText())).query();
  }

  /**
   * The headless robot leaves keys, and whether the pointer kept still, out of its mouse events.
   */
  private void clickWith(Node cell, boolean shift, boolean shortcut) {
    for (EventType<MouseEvent> type :
        List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
      interact(
          () ->
              cell.fireEvent(
                  new MouseEvent(
                      type,
                      0,
                      0,
                      0,
                      0,
                      MouseButton.PRIMARY,
                      1,
                      shift,
                      shortcut,
                      false,
                      shortcut,
                      true,
                      false,
                      false,
                      false,
                      false,
                      true,
                      null)));
    }
  }

  private String label(String query) {
    settle();
    return onUi(() -> lookup(query).queryLabeled().getText());
  }

  private void fill(String query, String text) {
    interact(() -> lookup(query).queryTextInputControl().setText(text));
    settle();
  }

  private void confirm() {
    interact(
        () ->
            lookup(node -> node instanceof Button button && button.isDefaultButton())
                .queryButton()
                .fire());
    settle();
  }

  @Test
  void filtersSortsAndMarksWhatIsInherited() {
    assertThat(
            onUi(
                () ->
                    lookup(".table-cell:inherited").queryAllAs(NodeCell.class).stream()
                        .map(NodeCell::getText)
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList()))
        .containsExactly("↳ 8000");
    clickWith(
        lookup("#column-cpus").match(TableColumnHeader.class::isInstance).query(), false, false);
    assertThat(rows()).startsWith("n1").endsWith("big2");
    fill("#node-filter", "!n[2-4]");
    assertThat(rows()).containsExactly("n1", "big1", "big2");
    assertThat(onUi(() -> session.view().highlightProperty().get()))
        .containsExactlyInAnyOrder("n1", "big1", "big2");
    clickOn("#node-filter").push(KeyCode.ENTER);
    assertThat(selected()).containsExactlyInAnyOrder("n1", "big1", "big2");
    fill("#node-filter", "cpus>x");
    assertThat(rows()).isEmpty();
    assertThat(label(".placeholder .label")).contains("not a whole number");
    clickOn("#node-filter").push(KeyCode.ESCAPE);
    assertThat(rows()).hasSize(6);
    assertThat(onUi(() -> session.view().highlightProperty().get())).isEmpty();
  }

  @Test
  void sharesTheSelectionByMouseAndKeys() {
    clickOn(cell("n1"));
    clickWith(cell("n3"), true, false);
    clickWith(cell("n2"), false, true);
    assertThat(selected()).containsExactly("n1", "n3");
    push(KeyCode.HOME).push(KeyCode.SHIFT, KeyCode.DOWN);
    assertThat(selected()).containsExactly("big1", "big2");
    push(KeyCode.SPACE);
    assertThat(selected()).containsExactly("big1");
    push(KeyCode.END);
    assertThat(selected()).containsExactly("n4");
    push(KeyCode.PAGE_UP).push(KeyCode.ENTER);
    assertThat(label(".title-4")).isEqualTo("Edit big1");
    confirm();
    push(KeyCode.SHORTCUT, KeyCode.A);
    assertThat(selected()).hasSize(6);
    push(KeyCode.ESCAPE);
    assertThat(selected()).isEmpty();
    interact(() -> session.view().select(Selection.ofNodes(List.of("n2", "n3"))));
    assertThat(lookup(".table-row-cell:chosen").queryAll()).hasSize(2);
  }

  @Test
  void editsManyAtOnce() {
    doubleClickOn(cell("16"));
    fill("#edit-Weight", "7");
    confirm();
    assertThat(text("slurm.conf")).containsPattern("NodeName=big1 .*Weight=7");
    interact(() -> session.view().select(Selection.ofNodes(List.of("n4", "big2"))));
    push(KeyCode.E);
    settle();
    interact(() -> lookup("#edit-Features").queryTextInputControl().replaceSelection(",new"));
    confirm();
    assertThat(text("slurm.conf"))
        .containsPattern("NodeName=n4 CPUs=4 Feature=ib,new\n")
        .containsPattern("NodeName=big2 .*RealMemory=2000000 Feature=ib,amd,new\n");
    push(KeyCode.G);
    fill("#group-name", "pair");
    confirm();
    assertThat(text("slurm.conf")).contains("PartitionName=pair Nodes=big2,n4");
  }

  @Test
  void givesTheMatchesAFeatureAndAPartitionInOneStep() {
    fill("#node-filter", "memory>1T");
    clickOn("#group-rows");
    fill("#group-name", "bigmem");
    confirm();
    assertThat(text("slurm.conf"))
        .contains("Feature=ib,amd,bigmem", "PartitionName=bigmem Nodes=big[1-2]");
    interact(session.edits()::undo);
    assertThat(text("slurm.conf")).doesNotContain("bigmem");
  }

  @Test
  void showsAPastedStateAndCopiesAndSavesRows() throws IOException {
    interact(() -> Labels.copy(SINFO));
    clickOn("#node-filter").push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.V);
    assertThat(rows()).startsWith("n4");
    assertThat(label("#state-summary"))
        .startsWith("1 out of service · largest job -N 5 in service, -N 4 now · ");
    assertThat(label("#largest-jobs")).isEqualTo("Largest -N in service / now:  all 5 / 4");
    assertThat(onUi(() -> session.design().editedProperty().get())).isFalse();
    clickOn(cell("=fan")).push(KeyCode.SHORTCUT, KeyCode.C);
    settle();
    assertThat(onUi(() -> Clipboard.getSystemClipboard().getString()))
        .startsWith("name\tcpus")
        .endsWith("\tdrained\t'=fan\n")
        .hasLineCount(2);
    fill("#node-filter", "state=drained,allocated");
    pickers.willAnswer(folder.resolve("nodes.csv"));
    clickOn("#save-rows");
    settle();
    assertThat(Files.readString(folder.resolve("nodes.csv")))
        .contains(",drained,'=fan\n")
        .hasLineCount(3);
    interact(() -> session.apply(NodeEdits.addLike("n5", "n1")));
    assertThat(label("#state-trouble")).contains("1 node is not listed");
    run("forget-state");
    assertThat(snapshot().state()).isNull();
  }

  @Test
  void aCommandRunsOnlyWhenAskedAndItsFailureKeepsTheLastState()
      throws IOException, TimeoutException {
    Path printed = Files.writeString(folder.resolve("sinfo.txt"), SINFO);
    Path runs = folder.resolve("runs");
    String line = "echo >>" + runs + "; cat " + printed;
    run("repeat-state");
    fill("#state-command", line);
    assertThat(runs).doesNotExist();
    confirm();
    WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> snapshot().state() != null);
    assertThat(settings.values()).containsExactly(line);
    run("stop-state");
    run("repeat-state");
    confirm();
    run("repeat-state");
    fill("#state-command", "echo no route >&2; exit 255");
    confirm();
    WaitForAsyncUtils.waitFor(
        60, TimeUnit.SECONDS, () -> label("#state-trouble").contains("status 255: no route"));
    assertThat(label("#state-summary"))
        .startsWith("1 out of service")
        .endsWith("s old · the command failed");
    assertThat(Files.readAllLines(runs)).as("runs within the pause").hasSize(1);
    assertThat(onUi(() -> session.design().editedProperty().get())).isFalse();
  }

  @Test
  void theTableIsNotSavedOverAFileOfTheDesign() throws IOException {
    Path conf = folder.resolve("site/slurm.conf");
    String before = Files.readString(conf);
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), conf);
    Path devices = Files.createDirectory(folder.resolve("site/fabric")).resolve("devices.csv");
    for (Path file : List.of(conf, link, devices)) {
      pickers.willAnswer(file);
      clickOn("#save-rows");
      settle();
      assertThat(said).last().asString().contains(file + " is part of the design");
    }
    assertThat(conf).hasContent(before);
    assertThat(devices).doesNotExist();
  }
}
