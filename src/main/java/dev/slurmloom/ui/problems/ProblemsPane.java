package dev.slurmloom.ui.problems;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.ListScrolling;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The findings, worst first, each with what Slurm will do and the fixes for it. */
public final class ProblemsPane extends BorderPane {
  public static final String TITLE = "Problems";

  private final Session session;
  private final Actions actions;
  private final ProblemCommands commands;
  private final ListView<Problem> list = new ListView<>();
  private final ToggleButton showAccepted = new ToggleButton();
  private final ObservableValue<Report> report;
  private boolean refreshing;

  public ProblemsPane(Session session, Actions actions) {
    this.session = session;
    this.actions = actions;
    commands = new ProblemCommands(session);
    report = session.snapshotProperty().map(Snapshot::report);
    getStyleClass().add("problems");
    getStylesheets().add(Theme.sheet(ProblemsPane.class, "problems.css"));
    registerActions();
    setTop(bar());
    setCenter(list);
    list.setId("problems");
    list.setAccessibleText(TITLE);
    list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    list.setCellFactory(_ -> new ProblemCell(list, commands));
    list.setPlaceholder(allClear());
    list.getSelectionModel().selectedItemProperty().subscribe(this::revealChosen);
    list.setOnMouseClicked(this::clicked);
    list.getStyleClass().add(Actions.OWN_CLIPBOARD);
    list.setOnKeyPressed(this::pressed);
    PopupMenu.install(list, this::menu);
    report.subscribe(_ -> refresh());
    showAccepted
        .selectedProperty()
        .subscribe(
            () -> {
              refresh();
              list.scrollTo(showAccepted.isSelected() ? report.getValue().findings().size() : 0);
            });
    session.view().selectionProperty().addListener((_, _, selection) -> follow(selection));
    session.events().openings().listen(_ -> showAccepted.setSelected(false));
  }

  /** The number of problems, for the tab's title. A note is none. */
  public ObservableValue<Integer> count() {
    return report.map(now -> now.findings().size() - now.count(Severity.INFO));
  }

  @Override
  public void requestFocus() {
    list.requestFocus();
  }

  private void registerActions() {
    ObservableValue<Problem> chosen = list.getSelectionModel().selectedItemProperty();
    ObservableValue<Boolean> any = reportThat(now -> !now.findings().isEmpty());
    actions
        .add("next-problem", MenuSection.TOOLS_FIX, "Next problem", () -> step(1))
        .key("F8")
        .enabledWhen(any);
    actions
        .add("previous-problem", MenuSection.TOOLS_FIX, "Previous problem", () -> step(-1))
        .key("Shift+F8")
        .enabledWhen(any);
    actions
        .add(
            "fix-problem",
            MenuSection.TOOLS_FIX,
            "Fix the selected problem",
            () -> FixActions.apply(session, chosen.getValue().fixes().getFirst()))
        .key("Shortcut+Period")
        .enabledWhen(chosen.map(problem -> !problem.fixes().isEmpty()).orElse(false));
    actions
        .add(
            "apply-safe-fixes",
            MenuSection.TOOLS_FIX,
            "Apply all safe fixes",
            () -> FixActions.applyAllSafe(session))
        .icon(Feather.TOOL)
        .hint("Those that add no error and lower no largest job, as one step to undo.")
        .enabledWhen(
            reportThat(
                now ->
                    now.findings().stream()
                        .flatMap(finding -> finding.fixes().stream())
                        .anyMatch(Fix::safe)));
    actions
        .add(
            "show-accepted",
            MenuSection.TOOLS_FIX,
            "Show accepted findings",
            () -> {
              session.view().paneRequests().send(TITLE);
              showAccepted.fire();
            })
        .checkedWhen(showAccepted.selectedProperty())
        .enabledWhen(reportThat(now -> !now.accepted().isEmpty()));
  }

  private ObservableValue<Boolean> reportThat(Predicate<Report> condition) {
    return report.map(now -> session.design().openProperty().get() && condition.test(now));
  }

  private Node bar() {
    Label tally = Labels.muted("");
    tally.textProperty().bind(report.map(ProblemsPane::tally));
    showAccepted.setId("show-accepted");
    showAccepted
        .textProperty()
        .bind(report.map(now -> "Show " + Words.number(now.accepted().size()) + " accepted"));
    Action fixAll = actions.get("apply-safe-fixes");
    Node fixAllButton = fixAll.button("Apply all safe fixes");
    HBox bar = new HBox(tally, Labels.spacer(), notRead(), showAccepted, fixAllButton);
    bar.getStyleClass().add("pane-bar");
    showAccepted.getStyleClass().add(Styles.FLAT);
    fixAllButton.getStyleClass().add(Styles.FLAT);
    showWhen(showAccepted, actions.get("show-accepted").enabledProperty());
    showWhen(bar, report.map(now -> !now.findings().isEmpty() || !now.accepted().isEmpty()));
    return bar;
  }

  private static String tally(Report report) {
    int notes = report.count(Severity.INFO);
    return report.tally(" · ") + (notes == 0 ? "" : " · " + Words.count(notes, "note"));
  }

  private static void showWhen(Node node, ObservableValue<Boolean> condition) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(condition);
  }

  private Label notRead() {
    Label label = Labels.muted("");
    label.textProperty().bind(report.map(now -> now.notReadSentence().orElse("")));
    showWhen(label, report.map(now -> !now.filesNotRead().isEmpty()));
    return label;
  }

  private Node allClear() {
    Label title = Labels.styled("", "message");
    title
        .textProperty()
        .bind(
            report.map(
                now ->
                    now.filesNotRead().isEmpty()
                        ? "No problems found"
                        : "No problems in the files that were read"));
    title.setGraphic(new FontIcon(Feather.CHECK_CIRCLE));
    Label release = Labels.muted("");
    release
        .textProperty()
        .bind(
            session
                .snapshotProperty()
                .map(now -> "Checked as Slurm " + now.cluster().release() + " reads these files."));
    VBox box = new VBox(title, release, notRead());
    box.getStyleClass().add("all-clear");
    return box;
  }

  private Optional<Problem> chosen() {
    return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
  }

  private void refresh() {
    Optional<Problem> earlier = chosen();
    int place = list.getFocusModel().getFocusedIndex();
    List<Problem> problems = Problem.of(report.getValue(), showAccepted.isSelected());
    refreshing = true;
    list.getSelectionModel().clearSelection();
    list.getItems().setAll(problems);
    list.getFocusModel().focus(Math.min(place, problems.size() - 1));
    earlier.ifPresent(
        was ->
            IntStream.range(0, problems.size())
                .boxed()
                .filter(row -> problems.get(row).continues(was))
                .min(Comparator.comparingInt(row -> Math.abs(row - place)))
                .ifPresent(row -> list.getSelectionModel().select(row.intValue())));
    refreshing = false;
  }

  private void revealChosen() {
    if (!refreshing) {
      refreshing = true;
      chosen().ifPresent(commands::reveal);
      refreshing = false;
      if (chosen().isPresent()) {
        ListScrolling.bringIntoView(list, list.getSelectionModel().getSelectedIndex());
      }
    }
  }

  /** What is selected elsewhere brings its first problem into view. */
  private void follow(Selection selection) {
    if (refreshing || chosen().filter(problem -> problem.concerns(selection)).isPresent()) {
      return;
    }
    list.getSelectionModel().clearSelection();
    IntStream.range(0, list.getItems().size())
        .filter(row -> list.getItems().get(row).concerns(selection))
        .findFirst()
        .ifPresent(row -> ListScrolling.bringIntoView(list, row));
  }

  private void step(int by) {
    session.view().paneRequests().send(TITLE);
    int from = list.getSelectionModel().getSelectedIndex();
    int first = by > 0 ? 0 : -1;
    list.getSelectionModel()
        .select(Math.floorMod(from < 0 ? first : from + by, report.getValue().findings().size()));
    list.requestFocus();
  }

  private void clicked(MouseEvent event) {
    if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
      chosen().ifPresent(commands::open);
    }
  }

  private void pressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER && list.isFocused()) {
      chosen().ifPresent(commands::open);
    } else if (event.getCode() == KeyCode.C && event.isShortcutDown()) {
      chosen().ifPresent(problem -> Labels.copy(problem.sentence()));
    }
  }

  private List<MenuItem> menu() {
    List<MenuItem> items = new ArrayList<>(chosen().map(commands::menu).orElse(List.of()));
    items.addAll(actions.menuItems("apply-safe-fixes", "show-accepted"));
    return items;
  }
}
