package dev.slurmloom.ui.hosts;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.cluster.hosts.Servers;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A row for each group of hosts that run one program of one release. */
final class VersionsView extends HBox {
  /** A row's text and release; {@code hosts} are those that a change of release applies to. */
  private record VersionRow(
      String program, String where, List<String> hosts, @Nullable Release release) {}

  private static final String SLURMDBD = "slurmdbd";
  private static final String SLURMCTLD = "slurmctld";
  private static final String SLURMD = "slurmd";
  private static final String COMMANDS = "commands";

  private final Session session;
  private final LatestTask latest;
  private final GridPane grid = new GridPane(14, 4);
  private final Hyperlink verdict = new Hyperlink();
  private List<VersionRow> shown = List.of();

  VersionsView(Session session, Actions actions) {
    super(16);
    this.session = session;
    latest = new LatestTask(session.tasks(), "Listing hosts");
    grid.getColumnConstraints()
        .addAll(
            fixed(),
            fixed(),
            new ColumnConstraints(
                0, USE_COMPUTED_SIZE, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
    CheckBox colour = new CheckBox("Colour by version");
    colour.setId("colour-by-version");
    ObjectProperty<ColourMode> mode = session.view().colourModeProperty();
    mode.subscribe(now -> colour.setSelected(now == ColourMode.VERSION));
    colour.setOnAction(_ -> mode.set(colour.isSelected() ? ColourMode.VERSION : ColourMode.ISLAND));
    Action slurmd =
        actions
            .add(
                "set-slurmd",
                MenuSection.EDIT_PARTITIONS,
                "Set nodes' Slurm version…",
                () -> HostDialogs.slurmd(session))
            .hint("Gives the selected nodes, or any host list, a release of slurmd.");
    Action login =
        actions
            .add(
                "set-login-hosts",
                MenuSection.EDIT_PARTITIONS,
                "Login hosts…",
                () -> HostDialogs.loginHosts(session))
            .hint("Names the hosts on which users run Slurm's commands.");
    VBox tools =
        new VBox(
            6,
            small(slurmd.button("Set nodes' version…")),
            small(login.button("Login hosts…")),
            colour,
            verdict);
    verdict.setId("version-verdict");
    verdict.setOnAction(_ -> session.view().paneRequests().send("Problems"));
    tools.setMinWidth(USE_PREF_SIZE);
    setHgrow(grid, Priority.ALWAYS);
    getChildren().addAll(grid, tools);
    WhileShown.follow(this, this::refresh, session.snapshotProperty());
  }

  private void showVerdict() {
    List<Finding> found =
        session.snapshot().report().findings().stream()
            .filter(
                finding ->
                    finding.severity().atLeast(Severity.WARNING)
                        && Rules.OF_VERSIONS.stream()
                            .anyMatch(rule -> rule.id().equals(finding.rule())))
            .toList();
    verdict.setVisible(!found.isEmpty());
    if (!found.isEmpty()) {
      verdict.setText(Words.count(found.size(), "version problem"));
      verdict.setGraphic(SeverityIcon.of(found.getFirst().severity()));
      verdict.setTooltip(
          new Tooltip(
              found.stream().limit(10).map(Finding::message).collect(Collectors.joining("\n"))));
    }
  }

  private void refresh() {
    showVerdict();
    Analysis analysis = session.snapshot().analysis();
    Optional<Release> shared =
        session.design().federation().flatMap(open -> open.federation().slurmdbd());
    latest.run(() -> rows(analysis, shared), this::show);
  }

  private static List<VersionRow> rows(Analysis analysis, Optional<Release> sharedSlurmdbd) {
    DaemonVersions versions = analysis.versions();
    Cluster cluster = analysis.cluster();
    List<VersionRow> rows = new ArrayList<>();
    rows.add(
        new VersionRow(
            SLURMDBD,
            names(Servers.databases(cluster.settings()), "slurm.conf does not use one")
                + sharedSlurmdbd.map(_ -> " · set in the federation").orElse(""),
            List.of(),
            sharedSlurmdbd.orElse(versions.slurmdbd())));
    rows.add(
        new VersionRow(
            SLURMCTLD,
            names(Servers.controllers(cluster.settings()), "no controller is named"),
            List.of(),
            versions.slurmctld()));
    versions
        .slurmd()
        .reversed()
        .forEach(
            (release, nodes) ->
                rows.add(row(SLURMD, cluster.nodes().names(nodes), "node", release)));
    versions
        .commands()
        .reversed()
        .forEach((release, hosts) -> rows.add(row(COMMANDS, hosts, "host", release)));
    List<String> unstated = versions.notes().loginHostsWithoutRelease();
    if (!unstated.isEmpty()) {
      rows.add(row(COMMANDS, unstated, "host", null));
    }
    return rows;
  }

  private static VersionRow row(
      String program, List<String> hosts, String noun, @Nullable Release release) {
    return new VersionRow(
        program,
        Words.count(hosts.size(), noun) + " · " + Words.brief(Hostlist.fold(hosts)),
        hosts,
        release);
  }

  private static String names(List<Servers.Server> servers, String ifNone) {
    return servers.isEmpty()
        ? ifNone
        : servers.stream().map(Servers.Server::name).collect(Collectors.joining(", "));
  }

  private void show(List<VersionRow> rows) {
    if (rows.equals(shown)) {
      return;
    }
    shown = rows;
    int focused =
        grid.getChildren().indexOf(getScene() == null ? null : getScene().getFocusOwner());
    grid.getChildren().clear();
    for (int at = 0; at < rows.size(); at++) {
      VersionRow row = rows.get(at);
      ReleaseBox release =
          new ReleaseBox("Release of " + row.program() + ": " + row.where(), row.release());
      release.setId(
          row.hosts().isEmpty()
              ? "version-" + row.program()
              : "version-" + row.program() + "-" + String.valueOf(row.release()).replace('.', '-'));
      release.getStyleClass().add("small");
      release.setPrefWidth(104);
      release.setDisable(
          row.program().equals(SLURMDBD)
              && session
                  .design()
                  .federation()
                  .flatMap(open -> open.federation().slurmdbd())
                  .isPresent());
      release.onChosen(chosen -> set(row, chosen));
      grid.addRow(at, Labels.styled(row.program(), "text-bold"), release, where(row));
    }
    if (focused >= 0 && focused < grid.getChildren().size()) {
      grid.getChildren().get(focused).requestFocus();
    }
  }

  private Node where(VersionRow row) {
    if (!row.program().equals(SLURMD)) {
      return Labels.muted(row.where());
    }
    Hyperlink link =
        Buttons.link(row.where(), () -> session.view().reveal(Selection.ofNodes(row.hosts())));
    link.setTooltip(new Tooltip("Select these nodes"));
    return link;
  }

  private void set(VersionRow row, Release release) {
    switch (row.program()) {
      case SLURMDBD -> session.apply(VersionEdits.setSlurmdbd(release));
      case SLURMCTLD -> session.edits().setRelease(release);
      case SLURMD -> session.apply(VersionEdits.setSlurmd(row.hosts(), release));
      default -> session.apply(VersionEdits.setCommands(row.hosts(), release));
    }
  }

  private static ColumnConstraints fixed() {
    return new ColumnConstraints(USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_PREF_SIZE);
  }

  private static Button small(Button button) {
    button.getStyleClass().add("small");
    button.setMaxWidth(Double.MAX_VALUE);
    return button;
  }
}
