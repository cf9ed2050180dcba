package dev.slurmloom.ui.state;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.CustomColours;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.LastDump;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.Span;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** How the design is being looked at. None of this is saved with it, or undone. */
public final class ViewState {
  private final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);
  private final StringProperty topology = new SimpleStringProperty(Topology.DEFAULT_NAME);
  private final ObjectProperty<ColourMode> colourMode =
      new SimpleObjectProperty<>(ColourMode.ISLAND);
  private final ObjectProperty<Set<String>> highlight = new SimpleObjectProperty<>(Set.of());
  private final ObjectProperty<Set<String>> down = new SimpleObjectProperty<>(Set.of());
  private final ObjectProperty<Optional<CustomColours>> tint =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<LastDump>> lastDump =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<DesignView> shown = new SimpleObjectProperty<>(DesignView.TOPOLOGY);
  private final StringProperty network = new SimpleStringProperty("");
  private final ObjectProperty<Selection> failed = new SimpleObjectProperty<>(Selection.NONE);
  private final ObjectProperty<Set<String>> measuredFrom = new SimpleObjectProperty<>(Set.of());
  private final BooleanProperty dark = new SimpleBooleanProperty();
  private final List<NodeDropTarget> nodeTargets = new ArrayList<>();
  private final Signal<Selection> reveals = new Signal<>();
  private final Signal<Span> sourceRequests = new Signal<>();
  private final Signal<Predicate<String>> inspectorRequests = new Signal<>();
  private final Signal<String> paneRequests = new Signal<>();
  private Cabling cabling = Cabling.NONE;

  ViewState() {}

  /** Where else nodes that are dragged off the canvas can be dropped. */
  public List<NodeDropTarget> nodeTargets() {
    return nodeTargets;
  }

  public ObjectProperty<Selection> selectionProperty() {
    return selection;
  }

  public Selection selection() {
    return selection.get();
  }

  public void select(Selection selected) {
    selection.set(selected);
  }

  /**
   * Keeps a cable selected whose end was changed, unless the user has gone on to something else.
   */
  public void selectCableOnLine(int line) {
    if (selection().isEmpty()) {
      select(
          Selection.ofCables(
              cabling.cables().stream().filter(cable -> cable.line() == line).toList()));
    }
  }

  /** Selects, and has the canvas bring it into view. */
  public void reveal(Selection selected) {
    select(selected);
    reveals.send(selected);
  }

  public Signal<Selection> reveals() {
    return reveals;
  }

  /** The name of the topology on the canvas. */
  public StringProperty topologyProperty() {
    return topology;
  }

  public String topology() {
    return topology.get();
  }

  /** Which of the three pictures is on the canvas. */
  public ObjectProperty<DesignView> shownProperty() {
    return shown;
  }

  public DesignView shown() {
    return shown.get();
  }

  /** The name of the network that the Cabling view shows; empty if the design has none. */
  public StringProperty networkProperty() {
    return network;
  }

  public String network() {
    return network.get();
  }

  /** Real devices and single cables that are taken to have failed. */
  public ObjectProperty<Selection> failedProperty() {
    return failed;
  }

  public ObjectProperty<ColourMode> colourModeProperty() {
    return colourMode;
  }

  /** Colours that a pane gives the nodes while it shows, in place of the mode's. */
  public ObjectProperty<Optional<CustomColours>> tintProperty() {
    return tint;
  }

  /** Names of nodes that a pane lights up on the canvas, beside those of selected partitions. */
  public ObjectProperty<Set<String>> highlightProperty() {
    return highlight;
  }

  /** Switches that are taken to have failed. */
  public ObjectProperty<Set<String>> downProperty() {
    return down;
  }

  /** Compared again after each edit, so for a moment it may name cables that have changed. */
  public ObjectProperty<Optional<LastDump>> lastDumpProperty() {
    return lastDump;
  }

  /** The devices from which the inspector gives the bandwidth to whatever is selected. */
  public ObjectProperty<Set<String>> measuredFromProperty() {
    return measuredFrom;
  }

  public BooleanProperty darkProperty() {
    return dark;
  }

  /** Places that the Source pane is asked to come forward and show. */
  public Signal<Span> sourceRequests() {
    return sourceRequests;
  }

  /** Titles of bottom panes that are asked to come forward. */
  public Signal<String> paneRequests() {
    return paneRequests;
  }

  /** Asks for the keyboard to go to the inspector's first field whose text passes the test. */
  public Signal<Predicate<String>> inspectorRequests() {
    return inspectorRequests;
  }

  void reset() {
    selection.set(Selection.NONE);
    highlight.set(Set.of());
    tint.set(Optional.empty());
    down.set(Set.of());
    failed.set(Selection.NONE);
    network.set("");
    lastDump.set(Optional.empty());
    measuredFrom.set(Set.of());
  }

  /** Drops what a new state of the design no longer has. */
  void follow(Snapshot snapshot) {
    Fabric fabric = snapshot.analysis().fabric(topology());
    topology.set(fabric.topology().name());
    Selection left = selection().within(fabric, snapshot.cluster());
    if (!left.equals(selection())) {
      selection.set(left);
    }
    cabling = snapshot.cluster().cabling();
    if (cabling.network(network()).isEmpty()) {
      network.set(cabling.networks().stream().map(Network::name).findFirst().orElse(""));
    }
    if (!failed.get().isEmpty()) {
      failed.set(failed.get().within(fabric, snapshot.cluster()));
    }
    if (!down.get().isEmpty()) {
      down.set(
          down.get().stream()
              .filter(unit -> fabric.topology().unit(unit).isPresent())
              .collect(Collectors.toUnmodifiableSet()));
    }
  }
}
