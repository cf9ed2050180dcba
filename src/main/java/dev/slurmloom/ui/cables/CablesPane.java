package dev.slurmloom.ui.cables;

import dev.slurmloom.syntax.CsvText;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Every cable, or those of what is selected, with what the last dump says of each. */
public final class CablesPane extends BorderPane {
  public static final String TITLE = "Cables";

  private final Session session;
  private final DumpComparer dumps;
  private final LatestTask latest;
  private final CableScope scope;
  private final CableTableView table;
  private final TextField search = new TextField();
  private final Label count = Labels.withTooltip(Labels.muted(""));
  private final Label nothing = Labels.muted("");
  private final Hyperlink showAll = Buttons.link("Show all", this::showAll);

  public CablesPane(Session session, Actions actions) {
    this.session = session;
    dumps = new DumpComparer(session);
    latest = new LatestTask(session.tasks(), "Listing cables");
    scope = new CableScope(session, this::followScope);
    table = new CableTableView(session, scope, this::refresh);
    new CableFileActions(session, actions).register();
    getStyleClass().add("cables");
    getStylesheets().add(Theme.sheet(CablesPane.class, "cables.css"));
    setTop(new VBox(bar(actions), new DumpBar(dumps)));
    setCenter(table);
    table.setPlaceholder(nothing);
    table.setOnKeyPressed(
        event -> {
          if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
            copy(table.chosenRows());
          }
        });
    PopupMenu.install(table, Optional::empty, () -> menu(actions));
    session.events().openings().listen(_ -> showAll());
    dumps
        .compared()
        .map(compared -> compared.map(DumpComparer.Compared::dump).orElse(null))
        .subscribe(
            (_, dump) -> {
              if (dump != null) {
                table.getSortOrder().clear();
                table.scrollTo(0);
                showAll();
              }
            });
    WhileShown.follow(
        this, this::refresh, session.snapshotProperty(), dumps.compared(), search.textProperty());
  }

  @Override
  public void requestFocus() {
    search.requestFocus();
  }

  private HBox bar(Actions actions) {
    search.setId("cable-search");
    search.setPromptText("Device, port or rack");
    search.setAccessibleText("Search the cables");
    search.setMinWidth(130);
    search.setPrefWidth(170);
    count.setId("cable-count");
    showAll.setId("all-cables");
    showAll.setMinWidth(USE_PREF_SIZE);
    showAll.managedProperty().bind(showAll.visibleProperty());
    Button copy = Buttons.of("Copy", () -> copy(table.getItems()));
    copy.setId("copy-cables");
    copy.disableProperty()
        .bind(session.snapshotProperty().map(now -> now.cluster().cabling().cables().isEmpty()));
    copy.setMinWidth(USE_PREF_SIZE);
    Labels.hint(copy, "Copies the rows that are listed, to paste into a spreadsheet.");
    Button compare = actions.get("compare-cabling").button("Compare with a dump…");
    compare.setId("compare-dump");
    HBox bar =
        new HBox(
            search,
            count,
            showAll,
            Labels.spacer(),
            compare,
            copy,
            actions.get("save-cables").button("Save as .csv or .xlsx…"));
    bar.getStyleClass().add("pane-bar");
    return bar;
  }

  private List<MenuItem> menu(Actions actions) {
    List<MenuItem> items = new ArrayList<>();
    items.add(PopupMenu.item("Copy", !scope.chosen().isEmpty(), () -> copy(table.chosenRows())));
    if (!session.view().selection().cables().isEmpty()) {
      items.addAll(actions.menuItems("fit-selection", "mark-down", "delete"));
    }
    items.add(new SeparatorMenuItem());
    items.addAll(actions.menuItems("save-cables", "save-materials"));
    return items;
  }

  private void showAll() {
    scope.widenToAll();
    search.clear();
    refresh();
  }

  private void followScope() {
    table.remark();
    refresh();
  }

  private void refresh() {
    if (getScene() == null) {
      return;
    }
    CableListing listing =
        new CableListing(
            session.snapshot().cluster().cabling(),
            dumps.compared().getValue(),
            scope.devices(),
            scope.cables(),
            search.getText(),
            table.order());
    latest.run(listing::list, listed -> show(listing, listed));
  }

  private void show(CableListing listing, CableListing.Listed listed) {
    boolean narrowed = !listing.devices().isEmpty() || !listing.cables().isEmpty();
    table.showColumn(
        CableColumn.NETWORK, listing.cabling().networks().size() > 1 && listing.dump().isEmpty());
    table.showColumn(CableColumn.LABEL, listed.hasLabels());
    table.showColumn(CableColumn.IN_DUMP, listing.dump().isPresent());
    count.setText(listed.count());
    showAll.setVisible(narrowed);
    nothing.setText(
        listing.cabling().cables().isEmpty()
            ? "No cables yet. Lay them in the Cabling view, or import a dump or a cable list."
            : "No cable matches.");
    table.show(listed.rows());
    if (!table.isFocusWithin()) {
      table.goToChosen();
    }
  }

  private void copy(List<CableRow> rows) {
    List<CableColumn> columns = table.shownColumns();
    List<CableRow> copied = List.copyOf(rows);
    session
        .tasks()
        .run(
            "Copying",
            () ->
                Stream.concat(
                        Stream.of(columns.stream().map(column -> column.heading).toList()),
                        copied.stream()
                            .map(row -> columns.stream().map(column -> column.of(row)).toList()))
                    .map(cells -> CsvText.row(cells, '\t') + "\n")
                    .collect(Collectors.joining()),
            text -> {
              Labels.copy(text);
              session.say("Copied " + Words.count(copied.size(), "cable") + ".");
            });
  }
}
