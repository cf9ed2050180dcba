package dev.slurmloom.ui.racks;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.edit.cables.RackEdits;
import dev.slurmloom.edit.cables.RackPlaces;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.edit.create.RackCopy;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Rack;
import dev.slurmloom.network.Racks;
import dev.slurmloom.ui.canvas.CanvasPane;
import dev.slurmloom.ui.canvas.DeviceCanvas;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.feather.Feather;

/** The commands that add, fill, change and remove racks. */
public final class RackActions {
  private final Session session;
  private final Actions actions;

  /** An empty rack has nothing to select, so commands take the one that was last clicked. */
  private final ObjectProperty<Optional<String>> clicked =
      new SimpleObjectProperty<>(Optional.empty());

  private final DeviceCanvas canvas;

  private RackActions(Session session, Actions actions, DeviceCanvas canvas) {
    this.session = session;
    this.actions = actions;
    this.canvas = canvas;
  }

  /** Gives the window its Racks view. */
  public static void install(Session session, Actions actions, CanvasPane pane) {
    new RackActions(
            session, actions, pane.add(DesignView.RACKS, new RackGestures(session, actions)))
        .register();
  }

  private void register() {
    canvas.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event ->
            clicked.set(
                picture()
                    .flatMap(
                        shown ->
                            shown.rackAt(
                                canvas.viewport().view().toWorld(event.getX(), event.getY())))
                    .map(elevation -> elevation.rack().name())));
    session.view().shownProperty().subscribe(() -> clicked.set(Optional.empty()));
    session.events().openings().listen(_ -> clicked.set(Optional.empty()));
    actions
        .add("add-racks", MenuSection.INSERT_MANY, "Add racks…", this::add)
        .icon(Feather.PLUS)
        .hint("Adds empty racks. A host list such as B[01-08] adds several.");
    actions
        .add("rack-like-this", MenuSection.INSERT_MANY, "Add a rack like this one…", this::copy)
        .key("R")
        .icon(Feather.COPY)
        .hint(
            "Copies the selected rack or leaf, or else the last, with its nodes, uplinks and"
                + " cables.")
        .enabledWhen(
            Bindings.createBooleanBinding(
                () -> !models().isEmpty(),
                session.snapshotProperty(),
                session.view().topologyProperty()))
        .labelProperty()
        .bind(
            session
                .view()
                .selectionProperty()
                .map(now -> "Add a rack like " + (now.isEmpty() ? "the last…" : "this one…")));
    actions
        .add(
            "fill-racks",
            MenuSection.EDIT_RACKS,
            "Fill racks…",
            () -> new FillRacksDialog(session, selected()).show())
        .hint("Deals the selected devices out over racks, or else those that are in none.");
    onRacks(
        "edit-rack",
        "Rename or resize rack…",
        racks -> racks.size() == 1,
        racks -> change(racks.getFirst()));
    onRacks(
            "take-out-of-rack",
            "Take out of the rack",
            racks -> !racks.isEmpty() && !session.view().selection().isEmpty(),
            _ -> session.apply(RackEdits.takeOut(selected())))
        .hint("The devices stay in the design, with their cables.");
    onRacks(
            "remove-racks",
            "Remove rack",
            racks -> !racks.isEmpty(),
            racks -> session.apply(RackEdits.remove(racks.stream().map(Rack::name).toList())))
        .hint("Its devices stay in the design, in no rack.");
  }

  private Action onRacks(
      String id, String label, Predicate<List<Rack>> usable, Consumer<List<Rack>> work) {
    return actions
        .add(id, MenuSection.EDIT_RACKS, label, () -> work.accept(chosenRacks()))
        .enabledWhen(
            Bindings.createBooleanBinding(
                () -> usable.test(chosenRacks()),
                session.snapshotProperty(),
                session.view().selectionProperty(),
                clicked));
  }

  private Racks racks() {
    return session.snapshot().cluster().racks();
  }

  private Optional<RacksPicture> picture() {
    return canvas.picture() instanceof RacksPicture shown ? Optional.of(shown) : Optional.empty();
  }

  private List<Rack> chosenRacks() {
    Selection selection = session.view().selection();
    return selection.isEmpty()
        ? clicked.get().flatMap(name -> racks().rack(name)).stream().toList()
        : racks().holding(selection.devicesAndNodes());
  }

  private List<String> selected() {
    return List.copyOf(
        session.view().selection().deviceReach(session.fabric(), session.snapshot().cluster()));
  }

  private List<String> models() {
    return RackCopy.models(session.snapshot().cluster(), session.fabric().topology());
  }

  /** A selected leaf is the model itself. Anything else that is selected stands for its rack. */
  private void copy() {
    Cluster cluster = session.snapshot().cluster();
    Topology topology = session.fabric().topology();
    Selection selection = session.view().selection();
    List<String> models = models();
    List<String> leaves = RackCopy.leaves(topology);
    NodeSet reach = selection.reach(session.fabric(), cluster);
    String like =
        Stream.of(
                leaves.stream().filter(selection.units()::contains).toList(),
                racks().holding(selected()).stream()
                    .map(Rack::name)
                    .filter(models::contains)
                    .toList(),
                leaves.stream().filter(leaf -> topology.under(leaf).intersects(reach)).toList(),
                RackCopy.usual(
                    cluster,
                    topology,
                    session.view().shown() == DesignView.TOPOLOGY && !leaves.isEmpty()
                        ? leaves
                        : models),
                models)
            .filter(chosen -> !chosen.isEmpty())
            .findFirst()
            .orElseThrow()
            .getLast();
    new RackCopyDialog(
            session, Stream.concat(models.stream(), leaves.stream()).distinct().toList(), like)
        .show();
  }

  private void add() {
    FormDialog dialog = new FormDialog(session, "Add racks", "Add");
    TextField names =
        dialog.text("names", "Names", new RackPlaces(racks()).newNames().findFirst().orElseThrow());
    int usual = racks().all().isEmpty() ? Rack.USUAL_HEIGHT : racks().all().getLast().height();
    TextField height = dialog.text("height", "Height in units", String.valueOf(usual));
    dialog.note("A host list such as B[01-08] adds several.");
    dialog.showFor(
        () -> RackEdits.add(NewNames.expand(names.getText()), TypedEdits.count(height.getText())),
        _ -> reveal(NewNames.expand(names.getText()).getLast()));
  }

  private void change(Rack rack) {
    FormDialog dialog = new FormDialog(session, "Rack " + rack.name(), "Change");
    TextField name = dialog.text("name", "Name", rack.name());
    TextField height = dialog.text("height", "Height in units", String.valueOf(rack.height()));
    dialog.showFor(
        () ->
            RackEdits.change(
                rack.name(), name.getText().strip(), TypedEdits.count(height.getText())),
        _ -> {});
  }

  private void reveal(String rack) {
    session.view().shownProperty().set(DesignView.RACKS);
    canvas.whenDrawn(
        () ->
            picture()
                .flatMap(shown -> shown.elevation(rack))
                .ifPresent(shown -> canvas.viewport().reveal(shown.frame(), 0)));
  }
}
