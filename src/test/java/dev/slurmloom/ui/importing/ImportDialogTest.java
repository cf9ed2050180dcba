package dev.slurmloom.ui.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.importing.Rack;
import dev.slurmloom.ui.shell.WindowFixture;
import dev.slurmloom.ui.state.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ImportDialogTest extends WindowFixture {
  private static final String ONE_SWITCH = "SwitchName=old Nodes=n[1-9]\n";

  private Path dump(Rack rack) throws IOException {
    return Files.writeString(root.resolve("fabric.txt"), rack.print());
  }

  private Button confirm() {
    return lookup("#confirm").queryButton();
  }

  private void pressConfirm() {
    settle();
    interact(confirm()::fire);
    settle();
  }

  private void rewriteTopology() {
    settle();
    interact(lookup("#rewrite-topology").queryAs(CheckBox.class)::fire);
  }

  private void fill(String id, String text) {
    TextField field = lookup("#" + id).query();
    interact(() -> field.setText(text));
    settle();
  }

  private List<String> rows(String id) {
    settle();
    TableView<Object> table = lookup("#" + id).query();
    return onUi(
        () ->
            table.getItems().stream()
                .map(
                    row ->
                        table.getColumns().stream()
                            .map(column -> String.valueOf(column.getCellData(row)))
                            .collect(Collectors.joining(" | ")))
                .toList());
  }

  @Test
  void anImportIsPreviewedAndThenOneUndoStep() throws IOException {
    open(Designs.tree("n[1-9]", ONE_SWITCH));
    pickers.willAnswer(dump(Rack.small().hosts("leaf2", "oss1")));

    run("import");
    rewriteTopology();

    assertThat(rows("hosts"))
        .containsExactly("leaf1 | 4 | 2:1 | n[1-4]", "leaf2 | 4 | 2.5:1 | n[5-8]");
    assertThat(rows("set-aside")).containsExactly("oss1 | Not a node of slurm.conf | leaf2 port 7");
    assertThat(rows("import-partitions")).containsExactly("all | 9 | -N 9 | -N 8");
    assertThat(text("topology.conf")).isEqualTo(ONE_SWITCH);

    pressConfirm();
    assertThat(text("topology.conf")).contains("SwitchName=leaf1 Nodes=n[1-4]");
    run("undo");
    assertThat(text("topology.conf")).isEqualTo(ONE_SWITCH);
  }

  @Test
  void anOpenedDumpWaitsForItsNames() throws IOException {
    Rack rack = new Rack().adapter("sw", "HCA-1 on n1").adapter("sw", "localhost HCA-1");
    Path file = dump(rack);
    interact(() -> session.events().openRequests().send(List.of(file)));

    assertThat(shown()).contains("no adapter's description names a host");
    assertThat(rows("set-aside"))
        .anyMatch(row -> row.startsWith("localhost HCA-1 | No host name | sw port 2"));
    assertThat(rows("import-devices")).hasSize(3);

    fill("host-pattern", "on (");
    assertThat(shown()).contains("Unclosed group");
    fill("host-pattern", "on (.*)");
    pickers.willAnswer(
        Files.writeString(root.resolve("map"), rack.guid("localhost HCA-1") + " n2\n"));
    interact(lookup("#add-file").queryButton()::fire);
    pressConfirm();

    assertThat(text("topology.conf")).contains("SwitchName=sw Nodes=n[1-2]");
    assertThat(onUi(session.design()::folder)).isEmpty();
  }

  @Test
  void aComparisonSelectsWhatIsWrongAndFollowsEdits() throws IOException {
    open(
        Designs.tree(
            "n[1-8]",
            "SwitchName=x Nodes=n[1-5]\nSwitchName=y Nodes=n[6-8]\nSwitchName=top Switches=x,y\n"));
    pickers.willAnswer(dump(Rack.small()));

    run("compare-cabling");

    assertThat(rows("mismatches"))
        .containsExactly("On another leaf | n5 is under x but cabled to y (leaf2 in the dump)");
    assertThat(rows("blocking")).contains("x | 4 links, 400 Gb/s | 2 links, 200 Gb/s | 2:1");
    TableView<?> table = lookup("#mismatches").query();
    interact(() -> table.getSelectionModel().select(0));
    assertThat(onUi(session.view()::selection)).isEqualTo(Selection.ofNodes(List.of("n5")));

    interact(() -> session.apply(TopologyEdits.moveNodes("default", List.of("n5"), "y")));
    assertThat(shown()).contains("The topology agrees with the cabling");
  }

  @Test
  void comparesWithWhatScontrolPrinted() {
    open(Designs.tree("n[1-4]", "SwitchName=s1 Nodes=n[1-2]\nSwitchName=s2 Nodes=n[3-4]\n"));
    pickers.willAnswer(Path.of("src/test/resources/listings/topology.txt"));

    run("compare-live");

    assertThat(rows("live-differences"))
        .containsExactly("Switch top: in the cluster, and not in the files");
  }

  @Test
  void enterImports() throws IOException {
    open(Designs.tree("n[1-9]", ONE_SWITCH));
    pickers.willAnswer(dump(Rack.small()));
    run("import");
    targetWindow(confirm()).type(KeyCode.ENTER);
    assertThat(text("fabric/cables.csv")).contains("leaf1");
    assertThat(text("topology.conf")).isEqualTo(ONE_SWITCH);
  }

  @Test
  void headingsThatAreNotUnderstoodAreAskedAbout() throws IOException {
    Path file = Files.writeString(root.resolve("kabel.csv"), "Von;Nach\nnode1;sw1\nnode2;sw1\n");
    interact(() -> session.events().openRequests().send(List.of(file)));
    assertThat(shown()).contains("Von", "Nach", "Which columns hold").doesNotContain("--column");
    assertThat(confirm().isDisabled()).isTrue();

    interact(() -> lookup("#column-0").<String>queryComboBox().setValue("End A: device"));
    interact(() -> lookup("#column-1").<String>queryComboBox().setValue("End B: device"));
    assertThat(rows("import-devices")).contains("sw1 | switch |  | ");
    pressConfirm();

    assertThat(text("topology.conf")).contains("SwitchName=sw1 Nodes=node[1-2]");
  }

  @Test
  void twoHeadingsForOneColumnAreAskedAbout() throws IOException {
    Path file =
        Files.writeString(
            root.resolve("list.csv"), "From,From port,From interface,To\nnode1,1,ib0,sw1\n");
    interact(() -> session.events().openRequests().send(List.of(file)));
    assertThat(shown()).contains("say which is not used");

    interact(() -> lookup("#column-0").<String>queryComboBox().setValue("Not used"));
    pressConfirm();

    assertThat(text("fabric/cables.csv")).contains("node1,ib0,sw1");
  }

  @Test
  void aComparisonThatFailsClaimsNothingAndShowsTheOptions() throws IOException {
    open(Designs.tree("n[1-9]", ONE_SWITCH));
    pickers.willAnswer(dump(new Rack().adapter("sw", "localhost HCA-1")));
    run("compare-cabling");
    assertThat(shown())
        .contains("no adapter's description names a host", "Add a node-name map")
        .doesNotContain("Every node is where it is cabled");
  }
}
