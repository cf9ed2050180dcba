package dev.slurmloom.ui.canvas;

import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What to do first, shown while there is nothing to draw. */
final class EmptyCanvas extends VBox {
  EmptyCanvas(Actions actions) {
    setId("empty-canvas");
    getStyleClass().add("empty-canvas");
    setPickOnBounds(false);
    Label title = Labels.styled("Draw your fabric", "title-3");
    Label steps =
        Labels.paragraph(
            """
            1. Add switches. A host list such as leaf[1-8] adds several.
            2. Select the leaves and add nodes, to deal them out.
            3. Drag from a switch's handle to another to link them.\
            """,
            "text-muted");
    title.setMouseTransparent(true);
    steps.setMouseTransparent(true);
    // The actions are looked up late, since they are registered after the canvas is made.
    HBox buttons =
        new HBox(
            Buttons.of("Add switches (S)", () -> actions.get("add-switch").run()),
            Buttons.of("Add nodes (N)", () -> actions.get("add-nodes").run()));
    buttons.getStyleClass().add("buttons");
    buttons.setPickOnBounds(false);
    getChildren().addAll(title, steps, buttons);
  }
}
