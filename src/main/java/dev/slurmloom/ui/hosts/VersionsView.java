package dev.slurmloom.ui.hosts;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.Servers;
import dev.slurmloom.cluster.Versions;
import dev.slurmloom.cluster.Words;
import dev.slurmloom.diagram.ColourMode;
import dev.slurmloom.edit.VersionEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Latest;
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
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A row for each group of hosts that run one program of one release. */
final class VersionsView extends VBox {
  /** A row's text and release; {@code hosts} are those that a change of release applies to. */
  private record Row(String program, String where, List<String> hosts, @Nullable Release release) {}

  private static final String SLURMDBD = "slurmdbd";
  private static final String SLURMCTLD = "slurmctld";
  private static final String SLURMD = "slurmd";
  private static final String COMMANDS = "commands";

  private final Session session;
  private final Latest latest;
  private final GridPane grid = new GridPane(14, 4);
  private List<Row> shown = List.of();

  VersionsView(Session session) {
    super(8);
    this.session = session;
    latest = new Latest(session.tasks(), "Listing hosts");
    grid.getColumnConstraints()
        .addAll(
            fixed(),
            fixed(),
            new ColumnConstraints(
                0, USE_COMPUTED_SIZE, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
    CheckBox colour = new CheckBox("Colour the canvas by version");
    colour.setId("colour-by-version");
    ObjectProperty<ColourMode> mode = session.view().colourModeProperty();
    mode.subscribe(now -> colour.setSelected(now == ColourMode.VERSION));
    colour.setOnAction(_ -> mode.set(colour.isSelected() ? ColourMode.VERSION : ColourMode.ISLAND));
    FlowPane tools =
        new FlowPane(
            10,
            6,
            button(
                "set-slurmd",
                "Set nodes' version…",
                "Gives the selected nodes, or any host list, a release of slurmd",
                () -> HostDialogs.slurmd(session)),
            button(
                "set-login-hosts",
                "Login hosts…",
                "Names the hosts on which users run Slurm's commands",
                () -> HostDialogs.loginHosts(session)),
            colour);
    getChildren().addAll(tools, grid);
    WhileShown.follow(this, this::refresh, session.snapshotProperty());
  }

  private void refresh() {
    Analysis analysis = session.snapshot().analysis();
    Optional<Release> shared = session.federation().flatMap(open -> open.federation().slurmdbd());
    latest.run(() -> rows(analysis, shared), this::show);
  }

  private static List<Row> rows(Analysis analysis, Optional<Release> sharedSlurmdbd) {
    Versions versions = analysis.versions();
    Cluster cluster = analysis.cluster();
    List<Row> rows = new ArrayList<>();
    rows.add(
        new Row(
            SLURMDBD,
            names(Servers.databases(cluster.settings()), "slurm.conf does not use one")
                + sharedSlurmdbd.map(_ -> " · set in the federation").orElse(""),
            List.of(),
            sharedSlurmdbd.orElse(versions.slurmdbd())));
    rows.add(
        new Row(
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

  private static Row row(
      String program, List<String> hosts, String noun, @Nullable Release release) {
    return new Row(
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

  private void show(List<Row> rows) {
    if (rows.equals(shown)) {
      return;
    }
    shown = rows;
    int focused =
        grid.getChildren().indexOf(getScene() == null ? null : getScene().getFocusOwner());
    grid.getChildren().clear();
    for (int at = 0; at < rows.size(); at++) {
      Row row = rows.get(at);
      ReleaseBox release =
          new ReleaseBox("Release of " + row.program() + ": " + row.where(), row.release());
      release.setId(
          row.hosts().isEmpty()
              ? "version-" + row.program()
              : "version-" + row.program() + "-" + String.valueOf(row.release()).replace('.', '-'));
      release.getStyleClass().add("small");
      release.setPrefWidth(120);
      release.setDisable(
          row.program().equals(SLURMDBD)
              && session.federation().flatMap(open -> open.federation().slurmdbd()).isPresent());
      release.onChosen(chosen -> set(row, chosen));
      grid.addRow(at, Labels.styled(row.program(), "text-bold"), release, where(row));
    }
    if (focused >= 0 && focused < grid.getChildren().size()) {
      grid.getChildren().get(focused).requestFocus();
    }
  }

  private Node where(Row row) {
    if (!row.program().equals(SLURMD)) {
      return Labels.muted(row.where());
    }
    Hyperlink link = new Hyperlink(row.where());
    link.setMnemonicParsing(false);
    link.setTooltip(new Tooltip("Select these nodes"));
    link.setOnAction(_ -> session.view().reveal(Selection.ofNodes(row.hosts())));
    return link;
  }

  private void set(Row row, Release release) {
    switch (row.program()) {
      case SLURMDBD -> session.apply(VersionEdits.setSlurmdbd(release));
      case SLURMCTLD -> session.setRelease(release);
      case SLURMD -> session.apply(VersionEdits.setSlurmd(row.hosts(), release));
      default -> session.apply(VersionEdits.setCommands(row.hosts(), release));
    }
  }

  private static ColumnConstraints fixed() {
    return new ColumnConstraints(USE_PREF_SIZE, USE_COMPUTED_SIZE, USE_PREF_SIZE);
  }

  private static Button button(String id, String text, String hint, Runnable work) {
    Button button = new Button(text);
    button.setId(id);
    button.getStyleClass().add("small");
    button.setTooltip(new Tooltip(hint));
    button.setOnAction(_ -> work.run());
    return button;
  }
}
