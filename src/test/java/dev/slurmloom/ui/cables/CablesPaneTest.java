package dev.slurmloom.ui.cables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.importing.compare.Dumps;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.network.Network;
import dev.slurmloom.ui.CabledFixture;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CablesPaneTest extends CabledFixture {
  private CableTableView table;

  @BeforeEach
  void showCables() {
    openCabled(Fabrics.twoTiers(), "racks");
    run("pane-cables");
    table = lookup("#cable-table").query();
  }

  private List<String> rows(CableColumn... columns) {
    settle();
    return onUi(
        () ->
            table.getItems().stream()
                .map(
                    row ->
                        Stream.of(columns)
                            .map(column -> column.of(row))
                            .collect(Collectors.joining(" | ")))
                .toList());
  }

  private Node cell(String text) {
    return lookup(".table-cell")
        .match((TableCell<?, ?> cell) -> text.equals(cell.getText()) && cell.isVisible())
        .query();
  }

  @Test
  void searchSelectionAndOrderNarrowTheRows() {
    set("cable-search", "n[1-2] mlx5");
    assertThat(rows(CableColumn.FROM)).containsExactly("n1", "n2");
    set("cable-search", "a02");
    assertThat(shown()).contains("4 of 16 cables");
    set("cable-search", "");
    select("spine2");
    interact(
        () ->
            table
                .getColumns()
                .get(CableColumn.TO.ordinal())
                .setSortType(TableColumn.SortType.DESCENDING));
    interact(() -> table.getSortOrder().add(table.getColumns().get(CableColumn.TO.ordinal())));
    assertThat(rows(CableColumn.FROM, CableColumn.TO))
        .containsExactly("spine2 | leaf4", "spine2 | leaf3", "spine2 | leaf2", "spine2 | leaf1");
    fire("#copy-cables");
    assertThat(onUi(() -> Clipboard.getSystemClipboard().getString()))
        .startsWith("From\tPort\t")
        .contains("spine2\t2\t\tleaf2\t4\tA02, 40\t400G");

    clickOn(cell("leaf3"));
    assertThat(selection().cables()).singleElement().hasToString("leaf3 port 4 to spine2 port 3");
    keys(KeyCode.DELETE);
    assertThat(rows(CableColumn.TO)).containsExactly("leaf4", "leaf2", "leaf1");
    fire("#all-cables");
    assertThat(rows(CableColumn.TO)).hasSize(15);
  }

  @Test
  void aCellIsEditedInPlace() {
    set("cable-search", "n1");
    doubleClickOn(cell("400G"));
    settle();
    write("200");
    keys(KeyCode.ENTER);
    assertThat(text("fabric/cables.csv")).contains("ib,n1,mlx5_0,leaf1,1,200\n");
    assertThat(onUi(table::chosenRows)).hasSize(1);
    set("cable-search", "leaf1");
    clickOn(cell("n2"));
    keys(KeyCode.SHIFT, KeyCode.END);
    assertThat(selection().cables()).extracting(Cable::line).containsExactly(3, 10, 11);
  }

  @Test
  void theListAndTheMaterialsAreSaved() throws IOException {
    for (String name : List.of("list.csv", "list.xlsx", "list.txt")) {
      pickers.willAnswer(root.resolve(name));
      fire("#save-cables");
    }
    pickers.willAnswer(root.resolve("order.csv"));
    run("save-materials");
    assertThat(Files.readString(root.resolve("list.csv")))
        .contains("ib,n1,mlx5_0,A01,1,leaf1,1,A01,40,400");
    assertThat(Files.readAllBytes(root.resolve("list.xlsx"))).startsWith('P', 'K');
    assertThat(root.resolve("list.txt")).doesNotExist();
    assertThat(Files.readString(root.resolve("order.csv"))).contains("switch,QM9700,8");
  }

  @Test
  void aDumpsDifferencesComeFirstAndFollowEdits() throws IOException {
    Network built =
        Snapshot.of(
                Fabrics.withCables(
                    Fabrics.twoTiers()
                        .replace("n3,mlx5_0,leaf2,1", "n3,mlx5_0,leaf2,2")
                        .replace("n4,mlx5_0,leaf2,2", "n4,mlx5_0,leaf2,1")))
            .cluster()
            .cabling()
            .networks()
            .getFirst();
    pickers.willAnswer(Files.writeString(root.resolve("built.txt"), Dumps.net(built)));
    fire("#compare-dump");
    assertThat(rows(CableColumn.FROM_PLACE, CableColumn.FROM_PORT, CableColumn.IN_DUMP))
        .startsWith(
            "A02, 40 | 1 | swapped with port 2",
            "A02, 40 | 2 | swapped with port 1",
            "A01, 1 | mlx5_0 | as planned");

    Cable uplink = snapshot().cluster().cabling().cables().getLast();
    interact(() -> session.apply(CableEdits.remove(List.of(uplink))));
    assertThat(rows(CableColumn.IN_DUMP)).hasSize(16).contains("found, but not planned");
    fire("#forget-dump");
    assertThat(rows(CableColumn.IN_DUMP)).hasSize(15).containsOnly("");
    assertThat(onUi(session.view().lastDumpProperty()::get)).isEmpty();
  }

  @Test
  void aDumpThatIsAboutToBeImportedCanBeComparedInstead() throws IOException {
    String cables = text("fabric/cables.csv");
    Network built = snapshot().cluster().cabling().networks().getFirst();
    pickers.willAnswer(Files.writeString(root.resolve("built.txt"), Dumps.net(built)));
    run("import");
    assertThat(shown()).contains("Only compare with the cables");
    fire("#only-compare");
    assertThat(rows(CableColumn.IN_DUMP)).containsOnly("as planned");
    assertThat(text("fabric/cables.csv")).isEqualTo(cables);
  }

  @Test
  void ofTwoCablesWithTheSameEndsOnlyTheOneThatIsClickedIsChosen() {
    openCabled(
        "a_device,b_device,label\nn1,leaf1,first\nn1,leaf1,second\nn2,leaf1,third\n", "racks");
    clickOn(cell("second"));
    settle();
    assertThat(onUi(table::chosenRows)).map(CableColumn.LABEL::of).containsExactly("second");
    interact(() -> table.toggle(table.getItems().getLast()));
    assertThat(selection().cables()).map(Cable::label).containsExactly("second", "third");
    keys(KeyCode.DELETE);
    assertThat(rows(CableColumn.LABEL)).containsExactly("first");
  }
}
