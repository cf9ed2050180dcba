package dev.slurmloom.ui.export;

import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.BackgroundTasks;
import dev.slurmloom.ui.state.LatestTask;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.TextFields;
import org.jspecify.annotations.Nullable;

/** Every host with its roles, release and files. */
final class ManifestTable extends VBox {
  private record HostRow(String cluster, Manifest.Entry host) {
    String roles() {
      return String.join(", ", host.roleWords())
          + (host.state().isEmpty() ? "" : " (" + host.state() + ")");
    }

    String files() {
      String served =
          host.isServed() ? "served by the controller: " + String.join(", ", host.served()) : "";
      return Stream.of(String.join(", ", host.files()), served)
          .filter(part -> !part.isEmpty())
          .collect(Collectors.joining("; "));
    }

    String text() {
      return String.join(
              " ", cluster, host.name(), host.address(), roles(), host.release(), files())
          .toLowerCase(Locale.ROOT);
    }
  }

  private final TextField search = TextFields.createClearableTextField();
  private final Label count = Labels.muted("");
  private final TableView<HostRow> table = new TableView<>();
  private final TableColumn<HostRow, String> clusterColumn;
  private final LatestTask searching;
  private List<Manifest> manifests = List.of();

  ManifestTable(BackgroundTasks tasks) {
    super(8);
    getStyleClass().add("manifest");
    searching = new LatestTask(tasks, "Searching the manifest");
    search.setId("manifest-search");
    search.setPromptText("Find a host, host list, role, release or file");
    search.setAccessibleText("Search the manifest");
    search.textProperty().addListener(_ -> refresh());
    // Enter here means "find", and must not reach the Export button.
    search.setOnAction(ActionEvent::consume);
    table.setId("manifest-table");
    table.setAccessibleText("Manifest");
    table.getStyleClass().addAll("dense", "striped");
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    table.setPlaceholder(Labels.muted("No host matches"));
    clusterColumn = column("Cluster", 90, HostRow::cluster);
    column("Host", 120, row -> row.host().name());
    column("Address", 120, row -> row.host().address());
    column("Roles", 130, HostRow::roles);
    column("Slurm", 70, row -> row.host().release());
    column("Files", 330, HostRow::files);
    HBox top = new HBox(10, search, count);
    top.setAlignment(Pos.CENTER_LEFT);
    HBox.setHgrow(search, Priority.ALWAYS);
    VBox.setVgrow(table, Priority.ALWAYS);
    getChildren().addAll(top, table);
  }

  void show(List<Manifest> shown) {
    manifests = shown;
    clusterColumn.setVisible(shown.size() > 1);
    refresh();
  }

  private void refresh() {
    List<Manifest> all = manifests;
    String query = search.getText();
    int total = all.stream().mapToInt(manifest -> manifest.hosts().size()).sum();
    searching.run(
        () ->
            all.stream()
                .flatMap(
                    manifest ->
                        manifest.hosts().stream().map(host -> new HostRow(manifest.name(), host)))
                .filter(matching(query))
                .toList(),
        rows -> {
          table.getItems().setAll(rows);
          table.sort();
          count.setText(
              (rows.size() == total ? "" : Words.number(rows.size()) + " of ")
                  + Words.count(total, "host"));
        });
  }

  /** Every word must match: as a host list that names the host, or as part of the row's text. */
  private static Predicate<HostRow> matching(String query) {
    Predicate<HostRow> all = _ -> true;
    for (String word : query.isBlank() ? List.<String>of() : List.of(query.strip().split("\\s+"))) {
      Set<String> names = names(word);
      String part = word.toLowerCase(Locale.ROOT);
      all = all.and(row -> names.contains(row.host().name()) || row.text().contains(part));
    }
    return all;
  }

  private static Set<String> names(String word) {
    try {
      return new HashSet<>(Hostlist.expand(word));
    } catch (HostlistException _) {
      return Set.of();
    }
  }

  private TableColumn<HostRow, String> column(
      String title, double width, Function<HostRow, String> text) {
    TableColumn<HostRow, String> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    column.setCellFactory(_ -> new WholeOnHover());
    table.getColumns().add(column);
    return column;
  }

  private static final class WholeOnHover extends TableCell<HostRow, String> {
    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
      super.updateItem(text, empty);
      setText(text);
      setTooltip(text == null || text.isEmpty() ? null : new Tooltip(text));
    }
  }
}
