package dev.slurmloom.ui.hosts;

import dev.slurmloom.diagram.scene.CustomColours;
import dev.slurmloom.export.verify.Drift;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The hosts of each status. The canvas is coloured by it for as long as this shows. */
final class DriftView extends VBox {
  private static final String INVITATION =
      "Slurm never notices when topology.conf differs between hosts. After a rollout, compare their"
          + " hashes with the export's.";

  private final Session session;
  private final LatestTask latest;
  private final Label verdict = Labels.paragraph(INVITATION, "text-muted");
  private final HBox top = new HBox(12, verdict);
  private final GridPane rows = new GridPane(12, 3);
  private final ToggleGroup lit = new ToggleGroup();

  private Optional<CustomColours> tint = Optional.empty();

  DriftView(Session session) {
    super(6);
    this.session = session;

    latest = new LatestTask(session.tasks(), "Folding host lists");
    top.setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(top, rows);
    session
        .events()
        .openings()
        .listen(
            _ -> {
              lit.getToggles().clear();
              rows.getChildren().clear();
              verdict.setText(INVITATION);
              tint = Optional.empty();
            });
    sceneProperty().subscribe((_, _) -> colourCanvas());
    lit.selectedToggleProperty()
        .addListener(
            (_, _, now) ->
                session
                    .view()
                    .highlightProperty()
                    .set(
                        now != null && now.getUserData() instanceof StatusRow row
                            ? row.hosts()
                            : Set.of()));
  }

  private record StatusRow(String label, String style, Set<String> hosts, String folded) {
    StatusRow(String label, String style, Collection<String> hosts) {
      this(
          label + " (" + Words.number(hosts.size()) + ")",
          style,
          Set.copyOf(hosts),
          Hostlist.fold(hosts));
    }
  }

  void start(Action verify) {
    Button button = verify.button("Verify a rollout…");
    button.getStyleClass().add("small");
    top.getChildren().addFirst(button);
  }

  void show(Drift drift) {
    latest.run(
        () -> rowsOf(drift),
        found -> {
          verdict.setText(
              drift.isClean()
                  ? "Every host has the files of the export."
                  : "Some hosts differ from the export. Choose a row to single it out.");
          lit.getToggles().clear();
          rows.getChildren().clear();
          found.forEach(this::add);
          tint = Optional.of(tintOf(drift));
          colourCanvas();
        });
  }

  private void colourCanvas() {
    lit.selectToggle(null);
    session.view().tintProperty().set(getScene() == null ? Optional.empty() : tint);
  }

  private static CustomColours tintOf(Drift drift) {
    return new CustomColours(
        "Files on the hosts",
        drift.hosts().entrySet().stream()
            .map(
                each ->
                    new CustomColours.Group(
                        each.getKey().label(), each.getValue(), series(each.getKey())))
            .toList());
  }

  private static int series(Drift.Status status) {
    return switch (status) {
      case CURRENT -> 1;
      case STOPPED -> 4;
      case STALE -> 2;
      case MISSING -> 3;
      case SILENT -> -1;
    };
  }

  /** What needs attention comes first. */
  private static List<StatusRow> rowsOf(Drift drift) {
    List<StatusRow> found = new ArrayList<>();
    drift
        .hosts()
        .tailMap(Drift.Status.STOPPED)
        .forEach((status, hosts) -> found.add(new StatusRow(status.label(), "danger", hosts)));
    drift
        .hosts()
        .headMap(Drift.Status.STOPPED)
        .forEach((status, hosts) -> found.add(new StatusRow(status.label(), "success", hosts)));
    drift.details().forEach((fault, hosts) -> found.add(new StatusRow(fault, "detail", hosts)));
    if (!drift.strangers().isEmpty()) {
      found.add(new StatusRow("not in the manifest", "detail", drift.strangers()));
    }
    return found;
  }

  private void add(StatusRow row) {
    ToggleButton status = new ToggleButton(row.label());
    status.setMnemonicParsing(false);
    status.getStyleClass().addAll("small", "status", row.style());
    status.setTooltip(new Tooltip("Single these out on the canvas"));
    status.setMinWidth(USE_PREF_SIZE);
    status.setMaxWidth(Double.MAX_VALUE);
    status.setUserData(row);
    status.setToggleGroup(lit);
    Label hosts = Labels.styled(Words.brief(row.folded()), "mono");
    Hyperlink copy = Buttons.link("Copy", () -> Labels.copy(row.folded()));
    copy.setMinWidth(USE_PREF_SIZE);
    copy.setAccessibleText("Copy the hosts: " + row.label());

    rows.addRow(lit.getToggles().size(), status, hosts, copy);
  }
}
