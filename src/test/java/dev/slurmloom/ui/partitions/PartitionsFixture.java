package dev.slurmloom.ui.partitions;

import dev.slurmloom.design.Designs;
import dev.slurmloom.ui.EditingFixture;
import dev.slurmloom.ui.insert.InsertActions;
import java.util.List;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.BeforeEach;

/** The pane on the mixed-hardware sample, as low and narrow as the smallest window makes it. */
abstract class PartitionsFixture extends EditingFixture {
  PartitionsPane pane;

  @Override
  protected Parent content() {
    InsertActions.register(session, actions);
    pane = new PartitionsPane(session, actions);
    pane.setPrefSize(776, 180);
    return new Pane(pane);
  }

  @BeforeEach
  void openSample() {
    open(Designs.sample("mixed-hardware"));
  }

  void fire(String id) {
    interact(lookup("#" + id).queryAs(ButtonBase.class)::fire);
    settle();
  }

  /**
   * Opens a menu button, and picks the item at the end of a path of labels, each given by its
   * start.
   */
  void pick(String id, String... path) {
    MenuButton button = lookup("#" + id).query();
    interact(
        () -> {
          button.show();
          List<MenuItem> items = button.getItems();
          button.hide();
          for (String label : path) {
            MenuItem item =
                items.stream()
                    .filter(
                        each ->
                            each.getText() != null
                                && each.getText().startsWith(label)
                                && !each.isDisable())
                    .findFirst()
                    .orElseThrow();
            if (item instanceof Menu menu) {
              items = menu.getItems();
            } else {
              item.fire();
            }
          }
        });
    settle();
  }

  void confirm() {
    DialogPane dialog = lookup(".dialog-pane").query();
    interact(
        () ->
            dialog.getButtonTypes().stream()
                .filter(type -> type.getButtonData().isDefaultButton())
                .forEach(type -> ((Button) dialog.lookupButton(type)).fire()));
    settle();
  }

  String line(String partition) {
    return snapshot().cluster().partition(partition).orElseThrow().line().span().text().strip();
  }
}
