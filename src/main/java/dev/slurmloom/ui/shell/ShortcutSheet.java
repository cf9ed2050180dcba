package dev.slurmloom.ui.shell;

import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Every key, from the actions themselves, and the gestures. */
final class ShortcutSheet {
  private static final List<Map.Entry<String, String>> GESTURES =
      List.of(
          Map.entry("Add a switch", "Double-click the canvas"),
          Map.entry("Link switches", "Drop one on the other"),
          Map.entry("Move a shape or block", "Drag its title"),
          Map.entry("Move nodes", "Drag cells onto a leaf"),
          Map.entry("Move a card's nodes", "Shift-drop it on a leaf"),
          Map.entry("Add to a partition", "Drop on its row"),
          Map.entry("Take out of the topology", "Drop on the tray"),
          Map.entry("Select more", "Shift-click, or drag a box"),
          Map.entry("Select a neighbour", "Arrow keys"),
          Map.entry("Zoom", "Wheel"),
          Map.entry("Pan", "Space-drag, middle-drag"));

  private static final List<Map.Entry<String, String>> FABRIC_GESTURES =
      List.of(
          Map.entry("Lay a cable", "Drag between devices"),
          Map.entry("Wire by a pattern", "Drag between groups"),
          Map.entry("Move in a rack", "Drag to free units"));

  private ShortcutSheet() {}

  static void show(Actions actions) {
    HBox columns =
        new HBox(
            28,
            new VBox(14, menu(actions, "File"), menu(actions, "Tools")),
            new VBox(14, menu(actions, "Edit"), menu(actions, "Help")),
            menu(actions, "View"),
            new VBox(
                14,
                menu(actions, "Insert"),
                group("Canvas", GESTURES),
                group("Cabling and racks", FABRIC_GESTURES)));
    columns.setStyle("-fx-font-size: 12px");
    columns.getChildren().forEach(column -> HBox.setHgrow(column, Priority.ALWAYS));
    columns.setId("shortcuts");
    columns.setPrefWidth(1160);
    Dialogs.tell("Shortcuts", columns);
  }

  private static VBox menu(Actions actions, String menu) {
    return group(
        menu,
        actions.all().stream()
            .filter(action -> action.section().menu().equals(menu) && !action.keys().isEmpty())
            .map(
                action ->
                    Map.entry(
                        action.name().replace("…", ""), action.keys().getFirst().getDisplayText()))
            .toList());
  }

  private static VBox group(String heading, List<Map.Entry<String, String>> rows) {
    VBox group = new VBox(1, Labels.heading(heading));
    for (Map.Entry<String, String> row : rows) {
      group
          .getChildren()
          .add(new HBox(6, new Label(row.getKey()), Labels.spacer(), Labels.muted(row.getValue())));
    }
    return group;
  }
}
