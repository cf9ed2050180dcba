package dev.slurmloom.ui.tryjob;

import atlantafx.base.theme.Styles;
import dev.slurmloom.analysis.job.JobTrial;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The verdict, its reason, and the allocation or the nearest requests. */
final class TryResultView extends ScrollPane {
  private static final int MOST_SHARES = 30;

  private final Session session;
  private final Consumer<JobRequest> use;
  private final VBox content = new VBox(5);

  TryResultView(Session session, Consumer<JobRequest> use) {
    this.session = session;
    this.use = use;
    content.setId("answer");
    setContent(content);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinSize(0, 0);
    setPrefWidth(0);
  }

  void show(TryResult answer) {
    content
        .getChildren()
        .setAll(
            switch (answer) {
              case TryResult.None none ->
                  List.of(
                      Labels.paragraph(
                          none.reason(), none.mistake() ? Styles.DANGER : "text-muted"));
              case TryResult.Tried tried -> parts(tried);
            });
  }

  private List<Node> parts(TryResult.Tried tried) {
    JobTrial trial = tried.trial();
    JobOutcome outcome = trial.outcome();
    Label verdict = Labels.styled(outcome.verdict().label(), "verdict", outcome.verdict().id());
    verdict.setId("verdict");
    verdict.setMinWidth(USE_PREF_SIZE);
    Label reason = Labels.paragraph(outcome.reason(), "reason");
    List<Node> parts = new ArrayList<>(List.of(new HBox(10, verdict, reason)));
    if (!tried.loads()) {
      parts.add(
          Labels.paragraph(
              "Slurm would not start on these files; this is for what could be read.",
              Styles.WARNING,
              "note"));
    }
    if (outcome.runs()) {
      parts.add(allocation(tried));
    } else if (!trial.nearest().isEmpty()) {
      parts.add(Labels.heading("Nearest that would run"));
      trial
          .nearest()
          .forEach(
              request ->
                  parts.add(link(request.label(), "Try this instead", () -> use.accept(request))));
    }
    outcome.notes().forEach(note -> parts.add(Labels.paragraph(note, "note")));
    trial.remarks().forEach(text -> parts.add(Labels.paragraph(text, "text-muted", "note")));
    return parts;
  }

  private GridPane allocation(TryResult.Tried tried) {
    GridPane grid = new GridPane(18, 1);
    grid.setId("allocation");
    grid.addRow(
        0,
        Labels.heading("Nodes"),
        figure(Labels.styled("CPUs EACH", "section-heading")),
        figure(Labels.heading("Memory each")));
    boolean withGpus = tried.trial().outcome().gpus() > 0;
    if (withGpus) {
      grid.addRow(0, figure(Labels.styled("GPUs EACH", "section-heading")));
    }
    List<JobOutcome.Share> shares = tried.trial().outcome().allocation();
    for (int i = 0; i < Math.min(shares.size(), MOST_SHARES); i++) {
      String hosts = tried.hosts().get(i);
      grid.addRow(
          i + 1,
          link(
              Words.brief(hosts),
              "Select these nodes",
              () -> session.view().reveal(Selection.ofNodes(Hostlist.expand(hosts)))),
          figure(new Label(Words.number(shares.get(i).cpus()))),
          figure(new Label(shares.get(i).memoryLabel())));
      if (withGpus) {
        grid.addRow(i + 1, figure(new Label(Words.number(shares.get(i).gpus()))));
      }
    }
    if (shares.size() > MOST_SHARES) {
      grid.addRow(
          MOST_SHARES + 1,
          Labels.muted(
              "and " + (shares.size() - MOST_SHARES) + " more rows, which slurmloom try prints"));
    }
    return grid;
  }

  private static Label figure(Label label) {
    label.setMinWidth(USE_PREF_SIZE);
    GridPane.setHalignment(label, HPos.RIGHT);
    return label;
  }

  private static Hyperlink link(String text, String effect, Runnable work) {
    Hyperlink link = Buttons.link(text, work);
    link.getStyleClass().add("mono");
    link.setTooltip(new Tooltip(effect + ": " + Words.brief(text)));

    return link;
  }
}
