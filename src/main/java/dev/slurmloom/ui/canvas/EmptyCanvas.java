package dev.slurmloom.ui.canvas;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What to do first, shown while there is nothing to draw. */
final class EmptyCanvas extends VBox {
  EmptyCanvas(Session session, Actions actions) {
    setId("empty-canvas");
    getStyleClass().add("empty-canvas");
    setPickOnBounds(false);
    Label title = Labels.styled("Draw your fabric", "title-3");
    Label steps = Labels.paragraph("", "text-muted");
    title.setMouseTransparent(true);
    steps.setMouseTransparent(true);
    // The actions are looked up late, since they are registered after the canvas is made.
    Button units = Buttons.of("", () -> actions.get("add-switch").run());
    ObservableValue<TopologyKind> kind =
        Bindings.createObjectBinding(
            () -> session.fabric().topology().unitKind(),
            session.snapshotProperty(),
            session.view().topologyProperty());
    steps.textProperty().bind(kind.map(EmptyCanvas::steps));
    units
        .textProperty()
        .bind(
            kind.map(
                each ->
                    each.hasLinks() ? "Add switches (S)" : "Add a " + each.unitNoun() + " (S)"));
    HBox buttons =
        new HBox(units, Buttons.of("Add nodes (N)", () -> actions.get("add-nodes").run()));
    buttons.getStyleClass().add("buttons");
    buttons.setPickOnBounds(false);
    getChildren().addAll(title, steps, buttons);
  }

  private static String steps(TopologyKind kind) {
    return kind.hasLinks()
        ? """
        1. Add switches. A host list such as leaf[1-8] adds several.
        2. Select the leaves and add nodes, to deal them out.
        3. Drop a switch on another to link them.\
        """
        : "1. Add a %1$s. A host list such as %1$s[1-8] adds several.\n2. Add nodes, or drag them onto it from the tray."
            .formatted(kind.unitNoun());
  }
}
