package dev.slurmloom.ui.canvas;

import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import javafx.scene.control.Button;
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
    HBox buttons =
        new HBox(
            button("Add switches (S)", "add-switch", actions),
            button("Add nodes (N)", "add-nodes", actions));
    buttons.getStyleClass().add("buttons");
    buttons.setPickOnBounds(false);
    getChildren().addAll(title, steps, buttons);
  }

  /** The action may be registered after the canvas is made. */
  private static Button button(String text, String action, Actions actions) {
    Button button = new Button(text);
    button.setOnAction(_ -> actions.get(action).run());
    return button;
  }
}
