package dev.slurmloom.ui.federation;

import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.versions.FederatedClusters;
import dev.slurmloom.ui.canvas.DiagramThumbnail;
import dev.slurmloom.ui.export.CommandBox;
import dev.slurmloom.ui.hosts.ReleaseBox;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.open.ClusterSet;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows while the window has a federation and none of its members is open. */
public final class FederationPane extends BorderPane {
  private final Session session;
  private final FederationActions membership;
  private final LatestTask overviews;
  private final Label title = Labels.styled("", "title-3");
  private final Label figures = Labels.muted("");
  private final VBox body = new VBox(18);
  private List<Object> shown = List.of();

  public FederationPane(Session session, Actions actions) {
    this.session = session;
    overviews = new LatestTask(session.tasks(), "Reading the members");
    getStylesheets().add(Theme.sheet(FederationPane.class, "federation.css"));
    getStyleClass().add("federation");
    visibleProperty()
        .bind(session.design().openProperty().not().and(session.design().hasFederation()));
    membership = new FederationActions(session, actions, visibleProperty());
    Button export = actions.get("export").button("Export…");
    export.setId("export-federation");
    export.getStyleClass().add("accent");
    HBox top =
        new HBox(
            8,
            new VBox(2, title, figures),
            Labels.spacer(),
            actions.get("add-member").button("Add member…"),
            actions.get("new-member").button("New member…"),
            actions.get("close-federation").button("Close"),
            export);
    top.getStyleClass().add("top");
    body.getStyleClass().add("body");
    ScrollPane scroll = new ScrollPane(body);
    scroll.setFitToWidth(true);
    setTop(top);
    setCenter(scroll);
    visibleProperty().subscribe(this::refresh);
    session.view().darkProperty().subscribe(this::refresh);
    session.design().federationProperty().subscribe(this::refresh);
    // The members' files may have been edited elsewhere meanwhile.
    sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::focusedProperty)
        .subscribe(
            (_, focused) -> {
              if (Boolean.TRUE.equals(focused)) {
                refresh();
              }
            });
  }

  private void refresh() {
    if (isVisible()) {
      session
          .design()
          .federation()
          .ifPresent(open -> overviews.run(() -> FederationOverview.of(open), this::show));
    } else {
      body.getChildren().clear();
      shown = List.of();
    }
  }

  private void show(FederationOverview overview) {
    List<Object> sources = List.of(overview.sources(), session.view().darkProperty().get());
    if (sources.equals(shown)) {
      return;
    }
    shown = sources;
    title.setText("Federation " + overview.federation().name());
    figures.setText(overview.figures());
    HubAndSpokePane hub = new HubAndSpokePane(database(overview));
    for (ClusterSet.Member member : overview.members()) {
      hub.add(
          MemberCard.of(
              member,
              picture(overview.diagram(member)),
              () -> membership.open(member.folder()),
              () -> membership.remove(member.folder())),
          overview.usesTheDatabase(member));
    }
    overview
        .unreadable()
        .forEach(
            (folder, reason) ->
                hub.add(
                    MemberCard.unreadable(folder, reason, () -> membership.remove(folder)), false));
    body.getChildren().setAll(overview.faults().stream().map(this::fault).toList());
    body.getChildren().add(hub);
    if (!overview.members().isEmpty()) {
      VBox commands =
          new VBox(
              6,
              Labels.heading("To create it"),
              Labels.paragraph(
                  "No key of slurm.conf makes a federation. Run these once; an export has them as"
                      + " deploy/federation.sh.",
                  "text-muted"),
              new CommandBox(overview.commands()));
      GridPane below = new GridPane(40, 0);
      ColumnConstraints half = new ColumnConstraints();
      half.setPercentWidth(50);
      below.getColumnConstraints().addAll(half, half);
      below.addRow(0, new MemberDifferencesView(overview), commands);
      body.getChildren().add(below);
    }
  }

  private Node picture(Diagram diagram) {
    DiagramThumbnail picture = new DiagramThumbnail(session);
    picture.setPrefSize(MemberCard.PICTURE_WIDTH, MemberCard.PICTURE_HEIGHT);
    picture.show(diagram);
    return picture;
  }

  private Region database(FederationOverview overview) {
    ReleaseBox release =
        new ReleaseBox("Release of slurmdbd", overview.siblings().slurmdbd().orElse(null));
    release.setId("federation-slurmdbd");
    release.onChosen(membership::setSlurmdbd);
    VBox card =
        new VBox(
            6,
            new Label("slurmdbd", new FontIcon(Feather.DATABASE)),
            Labels.styled(overview.siblings().database().orElse("no host yet"), "mono"),
            release);
    card.getChildren().getFirst().getStyleClass().add("title-4");
    card.getStyleClass().add("database");
    return card;
  }

  private Node fault(FederatedClusters.Fault fault) {
    Finding finding = fault.finding();
    HBox row =
        new HBox(
            10,
            SeverityIcon.of(finding.severity()),
            new VBox(
                2,
                Labels.paragraph(finding.message(), "text-bold"),
                Labels.paragraph(finding.consequence(), "text-muted")),
            Labels.spacer());
    row.getStyleClass().add("fault");
    if (!fault.folder().isEmpty()) {
      Runnable showPlace =
          () ->
              Optional.ofNullable(finding.span()).ifPresent(session.view().sourceRequests()::send);
      for (Fix fix : finding.fixes()) {
        row.getChildren()
            .add(
                button(
                    fix.label(),
                    "Opens the member with this change, not yet saved",
                    () ->
                        membership.open(
                            fault.folder(),
                            () ->
                                session.apply(
                                    fix.edit(),
                                    _ -> session.view().paneRequests().send("Changes")))));
      }
      row.getChildren()
          .add(
              button(
                  "Open " + fault.folder(),
                  "Opens the member",
                  () -> membership.open(fault.folder(), showPlace)));
    }
    return row;
  }

  private static Button button(String text, String hint, Runnable work) {
    Button button = Buttons.of(text, work, "small");
    button.setMinWidth(USE_PREF_SIZE);
    button.setTooltip(new Tooltip(hint));
    return button;
  }
}
