package dev.slurmloom.ui.shell;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The four figures that an admin wants first. Clicking one shows what is behind it. */
final class HeadlineBar extends HBox {
  private static final double ROOMY_WIDTH = 960;
  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

  private final List<Runnable> updates = new ArrayList<>();

  HeadlineBar(Session session) {
    getStyleClass().add("headline");
    widthProperty()
        .map(width -> width.doubleValue() < ROOMY_WIDTH)
        .subscribe(narrow -> pseudoClassStateChanged(NARROW, narrow));
    ViewState view = session.view();
    add(
        "largest-job",
        () -> HeadlineFigures.largestJob(session.snapshot(), session.fabric()),
        "The largest -N that a partition of all nodes would get. Click for each partition's.",
        () -> view.paneRequests().send("Partitions"));
    add(
        "islands",
        () -> HeadlineFigures.islands(session.snapshot(), session.fabric()),
        "Sets of switches with no link between them. Click to select them.",
        () ->
            view.reveal(
                Selection.ofIslands(
                    session.fabric().islands().stream().map(Island::name).toList())));
    add(
        "left-out",
        () -> HeadlineFigures.leftOut(session.snapshot(), session.fabric()),
        "Nodes in slurm.conf that are under no switch. Click to select them.",
        () ->
            view.reveal(
                Selection.ofNodes(
                    session.snapshot().cluster().nodes().names(session.fabric().unplaced()))));
    add(
        "verdict",
        () -> HeadlineFigures.problems(session.snapshot()),
        "From the files alone: users, paths and installed plugins are not checked. Click for the"
            + " list.",
        () -> view.paneRequests().send("Problems"));
    session.snapshotProperty().subscribe(_ -> updates.forEach(Runnable::run));
    view.topologyProperty().subscribe(() -> updates.forEach(Runnable::run));
  }

  private void add(
      String id, Supplier<HeadlineFigures.Figure> source, String hint, Runnable onClick) {
    Label value = Labels.styled("", "value");
    value.setId(id);
    Label caption = Labels.muted("");
    Button button = new Button("", new VBox(value, caption));
    button.getStyleClass().setAll("figure");
    button.setTooltip(new Tooltip(hint));
    button.setOnAction(_ -> onClick.run());
    getChildren().add(button);
    updates.add(
        () -> {
          HeadlineFigures.Figure figure = source.get();
          value.setText(figure.value());
          value.getStyleClass().setAll("label", "value", figure.tone());
          caption.setText(figure.caption());
          button.setAccessibleText(figure.value() + ", " + figure.caption());
        });
  }
}
