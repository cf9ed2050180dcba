package dev.slurmloom.ui.parts;

import atlantafx.base.controls.CustomTextField;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A text field with a menu of values, on the Down key or its arrow. Any other text is allowed too.
 */
public final class SuggestField extends CustomTextField {
  private static final int MAX_SHOWN = 20;

  private final Supplier<List<String>> suggestions;
  private final BinaryOperator<String> pick;
  private final ContextMenu menu = new ContextMenu();
  private Runnable onPicked = () -> {};

  /**
   * @param pick gives the new text from the old one and the suggestion that was picked
   */
  public SuggestField(
      String text, Supplier<List<String>> suggestions, BinaryOperator<String> pick) {
    super(text);
    this.suggestions = suggestions;
    this.pick = pick;
    StackPane arrow = new StackPane(new FontIcon(Feather.CHEVRON_DOWN));
    arrow.setCursor(Cursor.DEFAULT);
    arrow.setOnMouseClicked(_ -> suggest());
    setRight(arrow);
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.DOWN && !menu.isShowing()) {
            event.consume();
            suggest();
          }
        });
  }

  /** A field whose text is replaced by what is picked. */
  public SuggestField(String text, Supplier<List<String>> suggestions) {
    this(text, suggestions, (_, picked) -> picked);
  }

  public void setOnPicked(Runnable then) {
    onPicked = then;
  }

  private void suggest() {
    List<String> all = suggestions.get();
    String typed = getText().substring(getText().lastIndexOf(',') + 1).strip();
    List<String> matching = all.stream().filter(value -> value.contains(typed)).toList();
    List<String> offered = all.size() <= MAX_SHOWN || matching.isEmpty() ? all : matching;
    menu.getItems().setAll(offered.stream().limit(MAX_SHOWN).map(this::item).toList());
    if (offered.isEmpty() || offered.size() > MAX_SHOWN) {
      MenuItem more =
          new MenuItem(
              offered.isEmpty()
                  ? "None yet: type a name"
                  : "Type part of a name to find the other "
                      + Words.number(offered.size() - (long) MAX_SHOWN));
      more.setDisable(true);
      menu.getItems().add(more);
    }
    requestFocus();
    menu.show(this, Side.BOTTOM, 0, 0);
  }

  private MenuItem item(String value) {
    MenuItem item = new MenuItem(value);
    item.setMnemonicParsing(false);
    item.setOnAction(
        _ -> {
          setText(pick.apply(getText(), value));
          end();
          onPicked.run();
        });
    return item;
  }
}
