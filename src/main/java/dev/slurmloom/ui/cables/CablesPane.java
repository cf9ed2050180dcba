package dev.slurmloom.ui.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Cable;
import dev.slurmloom.syntax.CsvText;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
  private final CableTableView table;
  private final TextField search = new TextField();
  private final Label count = Labels.withTooltip(Labels.muted(""));
  private final Label nothing = Labels.muted("");
  private final Hyperlink showAll = Buttons.link("Show all", this::showAll);

  /** What was selected elsewhere. Choosing rows here does not narrow the table further. */
  private Selection scope = Selection.NONE;

  private boolean choosing;

  public CablesPane(Session session, Actions actions) {
    this.session = session;
    dumps = new DumpComparer(session);
    latest = new LatestTask(session.tasks(), "Listing cables");
    table = new CableTableView(session, this::refresh, this::choose);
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
    session.view().selectionProperty().subscribe((_, now) -> selected(now));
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
    items.add(PopupMenu.item("Copy", !table.chosen().isEmpty(), () -> copy(table.chosenRows())));
    if (!session.view().selection().cables().isEmpty()) {
      items.addAll(actions.menuItems("fit-selection", "mark-down", "delete"));
    }
    items.add(new SeparatorMenuItem());
    items.addAll(actions.menuItems("save-cables", "save-materials"));
    return items;
  }

  private void showAll() {
    scope = Selection.NONE;
    search.clear();
    refresh();
  }

  private void selected(Selection now) {
    if (choosing) {
      return;
    }
    Set<CableRow.Ends> ends = CableRow.Ends.of(now.cables());
    boolean onlyCables = now.equals(Selection.ofCables(now.cables()));
    // An edit of the chosen rows changes the selection too, and must leave the table as it is.
    boolean stays =
        onlyCables
            && (ends.size() == 1
                ? isListed(now)
                : !table.chosen().isEmpty() && table.chosen().containsAll(ends));
    if (!stays) {
      scope = onlyCables && ends.size() == 1 ? Selection.NONE : now;
    }
    table.setChosen(stays || scope.isEmpty() ? ends : Set.of());
    refresh();
  }

  private boolean isListed(Selection one) {
    Cable cable = one.cables().iterator().next();
    return scope.isEmpty()
        || CableRow.Ends.of(scope.cables()).contains(CableRow.Ends.of(cable))
        || scope.deviceReach(session.fabric(), session.snapshot().cluster()).stream()
            .anyMatch(cable::touches);
  }

  private void choose(List<CableRow> rows) {
    // A cable that is not planned cannot be selected, so its devices are.
    List<String> strays =
        rows.stream()
            .filter(row -> !row.planned() && rows.size() == 1)
            .flatMap(row -> Stream.of(row.from().device(), row.to().device()))
            .filter(name -> session.snapshot().cluster().cabling().device(name).isPresent())
            .toList();
    choosing = true;
    if (rows.size() == 1) {
      session.view().networkProperty().set(rows.getFirst().cable().network());
    }
    session
        .view()
        .select(
            Selection.ofCables(
                    rows.stream().filter(CableRow::planned).map(CableRow::cable).toList())
                .plus(Selection.ofDevices(strays, session.snapshot().cluster())));
    choosing = false;
  }

  private void refresh() {
    if (getScene() == null) {
      return;
    }
    Cluster cluster = session.snapshot().cluster();
    CableListing listing =
        new CableListing(
            cluster.cabling(),
            dumps.compared().getValue(),
            scope.deviceReach(session.fabric(), cluster),
            CableRow.Ends.of(scope.cables()),
            search.getText(),
            table.order());
    latest.run(listing::rows, rows -> show(listing, rows));
  }

  private void show(CableListing listing, List<CableRow> rows) {
    List<Cable> all = listing.cabling().cables();
    boolean narrowed = !listing.devices().isEmpty() || !listing.cables().isEmpty();
    table.showColumn(
        CableColumn.NETWORK, listing.cabling().networks().size() > 1 && listing.dump().isEmpty());
    table.showColumn(CableColumn.LABEL, all.stream().anyMatch(cable -> !cable.label().isEmpty()));
    table.showColumn(CableColumn.IN_DUMP, listing.dump().isPresent());
    long planned = rows.stream().filter(CableRow::planned).count();
    count.setText(
        (planned == all.size() ? "" : Words.number(planned) + " of ")
            + Words.count(all.size(), "cable")
            + (listing.devices().isEmpty() ? "" : ": " + NewNames.brief(listing.devices())));
    showAll.setVisible(narrowed);
    nothing.setText(
        all.isEmpty()
            ? "No cables yet. Lay them in the Cabling view, or import a dump or a cable list."
            : "No cable matches.");
    table.show(rows);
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
