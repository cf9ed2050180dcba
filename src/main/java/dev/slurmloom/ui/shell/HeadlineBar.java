package dev.slurmloom.ui.shell;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.network.Network;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The figures that an admin wants first. Clicking one shows what is behind it. */
final class HeadlineBar extends HBox {
  private static final double ROOMY_WIDTH = 960;
  private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

  /** From this width there is room for the verdict beside the figures of a network. */
  private static final double WIDE = 1150;

  /** Null in the Topology view, and while there is no network. */
  private final ObjectProperty<@Nullable CablingFigures> cabling = new SimpleObjectProperty<>();

  private final ObservableValue<Boolean> narrow =
      widthProperty().map(width -> width.doubleValue() < ROOMY_WIDTH);
  private final List<Runnable> updates = new ArrayList<>();

  HeadlineBar(Session session) {
    getStyleClass().add("headline");
    narrow.subscribe(tight -> pseudoClassStateChanged(NARROW, tight));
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
    List<Node> ofTopology = List.copyOf(getChildren().subList(1, 3));
    Node verdict = getChildren().getLast();
    addCabling(session);
    List<Node> ofCabling = List.copyOf(getChildren().subList(4, getChildren().size()));
    verdict.toFront();
    BooleanBinding hasTopology =
        Bindings.createBooleanBinding(
            () ->
                !session.fabric().topology().units().isEmpty()
                    || !session.fabric().unplaced().isEmpty(),
            session.snapshotProperty(),
            view.topologyProperty());
    ofTopology.getFirst().visibleProperty().bind(cabling.isNull());
    ofTopology.getLast().visibleProperty().bind(cabling.isNull().and(hasTopology));
    ofCabling.forEach(figure -> figure.visibleProperty().bind(cabling.isNotNull()));
    verdict.visibleProperty().bind(cabling.isNull().or(widthProperty().greaterThan(WIDE)));
    session.snapshotProperty().subscribe(_ -> updates.forEach(Runnable::run));
    view.topologyProperty().subscribe(() -> updates.forEach(Runnable::run));
  }

  private void addCabling(Session session) {
    ViewState view = session.view();
    Supplier<Optional<Network>> shown =
        () ->
            session
                .snapshot()
                .cluster()
                .cabling()
                .network(view.network())
                .filter(_ -> view.shown() != DesignView.TOPOLOGY);
    Consumer<Function<Network, List<String>>> reveal =
        which ->
            shown
                .get()
                .map(which)
                .ifPresent(
                    names -> view.reveal(Selection.ofDevices(names, session.snapshot().cluster())));
    addCabling(
        "switches",
        CablingFigures::switches,
        "Click to select them.",
        () -> reveal.accept(Network::switches));
    addCabling(
        "cables",
        CablingFigures::cables,
        "Click for the list.",
        () -> view.paneRequests().send("Cables"));
    addCabling(
        "worst-leaf",
        CablingFigures::worstLeaf,
        "What a leaf's hosts can send, for each 1 that its uplinks carry. Click to select the"
            + " worst.",
        () -> reveal.accept(CablingFigures::worstLeafOf));
    addCabling(
        "in-step",
        CablingFigures::step,
        "While the topology follows a network, a cable edit rewrites it. Click for what differs.",
        () -> view.paneRequests().send("Problems"));
    LatestTask latest = new LatestTask(session.tasks(), "Measuring the network");
    Runnable measure =
        () -> {
          Optional<Network> network = shown.get();
          if (network.isEmpty()) {
            cabling.set(null);
            return;
          }
          Snapshot snapshot = session.snapshot();
          Fabric fabric = session.fabric();
          boolean brief = narrow.getValue();
          boolean named =
              view.shown() == DesignView.RACKS
                  && snapshot.cluster().cabling().networks().size() > 1;
          latest.run(
              () -> CablingFigures.of(snapshot, fabric, network.get(), named, brief),
              figures -> cabling.set(shown.get().isEmpty() ? null : figures));
        };
    Stream.of(
            narrow,
            session.snapshotProperty(),
            view.shownProperty(),
            view.networkProperty(),
            view.topologyProperty())
        .forEach(property -> property.subscribe((_, _) -> measure.run()));
  }

  private void addCabling(
      String id,
      Function<CablingFigures, HeadlineFigures.Figure> part,
      String hint,
      Runnable onClick) {
    Consumer<HeadlineFigures.Figure> show = figure(id, hint, onClick);
    cabling.subscribe(figures -> Optional.ofNullable(figures).map(part).ifPresent(show));
  }

  private void add(
      String id, Supplier<HeadlineFigures.Figure> source, String hint, Runnable onClick) {
    Consumer<HeadlineFigures.Figure> show = figure(id, hint, onClick);
    updates.add(() -> show.accept(source.get()));
  }

  private Consumer<HeadlineFigures.Figure> figure(String id, String hint, Runnable onClick) {
    Label value = Labels.styled("", "value");
    value.setId(id);
    value.setMinWidth(USE_PREF_SIZE);
    Label caption = Labels.muted("");
    Button button = new Button("", new VBox(value, caption));
    button.getStyleClass().setAll("figure");
    Tooltip tooltip = new Tooltip(hint);
    button.setTooltip(tooltip);
    button.setOnAction(_ -> onClick.run());
    button.managedProperty().bind(button.visibleProperty());
    getChildren().add(button);
    return figure -> {
      value.setText(figure.value());
      value.getStyleClass().setAll("label", "value", figure.tone());
      caption.setText(figure.caption());
      button.setAccessibleText(figure.value() + ", " + figure.caption());
      tooltip.setText(button.getAccessibleText() + "\n" + hint);
    };
  }
}
