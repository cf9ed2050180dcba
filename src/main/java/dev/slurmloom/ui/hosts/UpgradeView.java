package dev.slurmloom.ui.hosts;

import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.OpenFederation;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.upgrade.UpgradePlan;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The steps to a chosen release, with the settings to change at each stop. */
final class UpgradeView extends VBox {
  private final Session session;
  private final LatestTask latest;
  private final ReleaseBox target = new ReleaseBox("The release to upgrade to", Release.newest());
  private final Label summary = Labels.paragraph("");
  private final VBox stops = new VBox(4);

  UpgradeView(Session session) {
    super(4);
    this.session = session;
    latest = new LatestTask(session.tasks(), "Planning the upgrade");
    target.setId("upgrade-target");
    target.getStyleClass().add("small");
    Label to = new Label("Upgrade to");
    to.setMinWidth(USE_PREF_SIZE);
    HBox top = new HBox(10, to, target, summary);
    top.setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(top, stops);
    target.onChosen(_ -> refresh());
    WhileShown.follow(this, this::refresh, session.snapshotProperty());
  }

  private void refresh() {

    Snapshot snapshot = session.snapshot();
    Release wanted = target.getValue();
    Optional<OpenFederation> federation = session.design().federation();
    String own = memberName();
    latest.run(
        () -> {
          // Members share slurmdbd, so none can be upgraded without regard to the others.
          ClusterSet clusters =
              federation
                  .map(
                      open ->
                          open.read()
                              .map(
                                  member ->
                                      member.folder().equals(own) ? snapshot : member.snapshot()))
                  .orElseGet(() -> ClusterSet.of(snapshot));
          return wanted.atLeast(UpgradePlan.newestInUse(clusters))
              ? Optional.of(UpgradePlan.to(wanted, clusters))
              : Optional.<UpgradePlan>empty();
        },
        this::show);
  }

  /** Empty outside a federation. */
  private String memberName() {
    return session
        .design()
        .federation()
        .flatMap(
            open ->
                session
                    .design()
                    .folder()
                    .map(home -> open.federation().folder().relativize(home.path()).toString()))
        .orElse("");
  }

  private void show(Optional<UpgradePlan> plan) {
    summary.setText(
        plan.map(UpgradePlan::summary)
            .orElse("A later release is in use already, and Slurm cannot be downgraded."));
    stops.getChildren().clear();
    for (UpgradePlan.Stop stop : plan.map(UpgradePlan::stops).orElse(List.of())) {
      stops.getChildren().add(Labels.heading("To " + stop.release()));
      stop.settings().forEach(finding -> stops.getChildren().add(setting(finding)));
      stop.cautions().forEach(caution -> stops.getChildren().add(Labels.paragraph(caution)));
      for (int step = 0; step < stop.steps().size(); step++) {
        stops.getChildren().add(Labels.paragraph((step + 1) + ". " + stop.steps().get(step)));
      }
    }
  }

  private Node setting(UpgradePlan.Setting setting) {
    Finding finding = setting.finding();
    Label text =
        Labels.paragraph(
            (setting.folder().isEmpty() ? "First: " : "First, in " + setting.folder() + ": ")
                + finding.message()
                + finding.fixes().stream().findFirst().map(fix -> ". " + fix.label()).orElse(""));
    text.setGraphic(SeverityIcon.of(finding.severity()));
    text.setTooltip(new Tooltip(finding.consequence()));
    HBox row = new HBox(10, text);
    Span span = finding.span();
    if (span != null && setting.folder().equals(memberName())) {
      Hyperlink place =
          Buttons.link(span.toString(), () -> session.view().sourceRequests().send(span));
      place.setMinWidth(USE_PREF_SIZE);
      row.getChildren().add(place);
    }
    return row;
  }
}
