package dev.slurmloom.ui.partitions;

import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Separator;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/**
 * The partitions as a table or a matrix, and three views of the current one. Where the pane is low
 * the table is a view like the others; where it is tall the table stays above them.
 */
public final class PartitionsPane extends BorderPane {
  public static final String TITLE = "Partitions";
  private static final double TALL = 360;

  private final Session session;
  private final LatestTask overviews;
  private final StringProperty current = new SimpleStringProperty("");
  private final PartitionTable table;
  private final Map<Toggle, PartitionView> views = new LinkedHashMap<>();
  private final ToggleGroup choices = new ToggleGroup();
  private final ToggleButton tableChoice = choice("Table");
  private final ToggleButton matrixChoice = choice("Matrix");
  private final PartitionMatrix matrix;
  private final MenuButton chooser = new MenuButton();
  private final PartitionCommands commands;
  private final HBox bar = new HBox(tableChoice, matrixChoice);
  private final VBox top = new VBox(bar);
  private final BooleanBinding tall = heightProperty().greaterThan(TALL);
  private PartitionOverview overview;

  public PartitionsPane(Session session, Actions actions) {
    this.session = session;
    overviews = new LatestTask(session.tasks(), "Summing up the partitions");
    overview = new PartitionOverview(session.snapshot(), List.of(), List.of());
    commands = new PartitionCommands(session, actions, current);
    table = new PartitionTable(session, current, commands);
    matrix = new PartitionMatrix(session, current, overview);
    getStyleClass().add("partitions");
    getStylesheets().add(Theme.sheet(PartitionsPane.class, "partitions.css"));

    add("Settings", new SettingsView(session));
    add("Memory", new MemoryView(session));
    add("Sharing", new SharingView(session));
    chooser.setId("current-partition");
    chooser.setAccessibleText("Partition");
    chooser.setMnemonicParsing(false);
    chooser.textProperty().bind(current);
    chooser.setMaxWidth(180);
    bar.getChildren()
        .addAll(
            new Separator(Orientation.VERTICAL),
            chooser,
            Labels.spacer(),
            commands.changeMenu(),
            commands.newMenu());
    bar.getStyleClass().add("pane-bar");
    setTop(top);

    tableChoice.setSelected(true);
    tableChoice.visibleProperty().bind(tall.not());
    tableChoice.managedProperty().bind(tall.not());
    choices
        .selectedToggleProperty()
        .subscribe(
            (old, chosen) -> {
              if (chosen == null) {
                old.setSelected(true);
              } else {
                arrange();
              }
            });
    // Not during the layout pass that changed the height.
    tall.subscribe((_, _) -> Platform.runLater(this::arrange));
    table.setOnOpen(() -> choices.selectToggle(views.keySet().iterator().next()));
    current.subscribe((_, _) -> arrange());
    session
        .view()
        .selectionProperty()
        .subscribe(
            selection -> selection.partitions().stream().findFirst().ifPresent(current::set));
    focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (focused) {
                (table.getScene() != null
                        ? table
                        : matrix.getScene() != null ? matrix : (Node) choices.getSelectedToggle())
                    .requestFocus();
              }
            });
    WhileShown.follow(this, this::refresh, session.snapshotProperty());
    arrange();
  }

  private ToggleButton choice(String title) {
    ToggleButton button = new ToggleButton(title);
    button.setId("view-" + title.toLowerCase(Locale.ROOT));
    button.setToggleGroup(choices);
    button.setMinWidth(USE_PREF_SIZE);
    return button;
  }

  private void add(String title, PartitionView view) {
    ToggleButton button = choice(title);
    views.put(button, view);
    bar.getChildren().add(button);
  }

  private void refresh() {
    Snapshot snapshot = session.snapshot();
    overviews.run(() -> PartitionOverview.of(snapshot), this::show);
  }

  private void show(PartitionOverview fresh) {
    overview = fresh;
    if (fresh.row(current.get()).isEmpty()) {
      current.set(
          fresh.rows().stream()
              .max(Comparator.comparing(PartitionOverview.PartitionRow::isDefault))
              .map(PartitionOverview.PartitionRow::name)
              .orElse(""));
    }
    table.show(fresh);
    matrix.show(fresh);
    matrixChoice.setDisable(fresh.rows().isEmpty());
    commands.show(fresh);
    chooser
        .getItems()
        .setAll(
            fresh.rows().stream()
                .map(
                    row ->
                        PopupMenu.item(
                            row.name(),
                            () -> {
                              current.set(row.name());
                              session.view().select(Selection.ofPartitions(List.of(row.name())));
                            }))
                .toList());
    chooser.setVisible(!fresh.rows().isEmpty());
    views.keySet().forEach(button -> ((Node) button).setDisable(fresh.rows().isEmpty()));
    arrange();
  }

  private void arrange() {
    Optional<PartitionOverview.PartitionRow> row = overview.row(current.get());
    if (tall.get() && tableChoice.isSelected() && row.isPresent()) {
      choices.selectToggle(views.keySet().iterator().next());
      return;
    }
    PartitionView view = overview.rows().isEmpty() ? null : views.get(choices.getSelectedToggle());
    boolean above = tall.get() && view != null;
    if (!above) {
      top.getChildren().remove(table);
    }
    boolean asMatrix = matrixChoice.isSelected() && !overview.rows().isEmpty();
    setCenter(asMatrix ? matrix : view == null ? table : view);
    if (above && !top.getChildren().contains(table)) {
      top.getChildren().addFirst(table);
    }
    table
        .prefHeightProperty()
        .bind(Bindings.min(table.fullHeight(), heightProperty().multiply(0.4)));
    if (view != null) {
      row.ifPresent(shown -> view.show(overview.snapshot(), shown.plan()));
    }
  }
}
