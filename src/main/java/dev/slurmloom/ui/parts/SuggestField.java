package dev.slurmloom.ui.parts;

import atlantafx.base.controls.CustomTextField;
import impl.org.controlsfx.skin.AutoCompletePopupSkin;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.util.converter.DefaultStringConverter;
import org.controlsfx.control.textfield.AutoCompletionBinding;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A text field that lists values on the Down key or its arrow. Any other text is allowed too, so
 * the list never opens by itself: Enter after a new name, leaf1, would pick an old one, leaf10.
 */
public final class SuggestField extends CustomTextField {
  /** A longer list starts narrowed to what was typed. */
  private static final int FEW = 20;

  private final Supplier<List<String>> suggestions;
  private final BinaryOperator<String> pick;
  private Runnable onPicked = () -> {};
  private @Nullable SuggestionList list;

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
          if (event.getCode() == KeyCode.DOWN && !isListing()) {
            event.consume();
            suggest();
          }
        });
    // Typing closes the list, so that Enter takes what was typed.
    textProperty().subscribe(this::closeList);
    focusedProperty().subscribe(this::closeList);
  }

  /** A field whose text is replaced by what is picked. */
  public SuggestField(String text, Supplier<List<String>> suggestions) {
    this(text, suggestions, (_, picked) -> picked);
  }

  public void setOnPicked(Runnable then) {
    onPicked = then;
  }

  private boolean isListing() {
    return list != null && list.getAutoCompletionPopup().isShowing();
  }

  private void closeList() {
    if (list != null) {
      list.dispose();
    }
  }

  private void suggest() {
    List<String> all = suggestions.get();
    String typed = getText().substring(getText().lastIndexOf(',') + 1).strip();
    List<String> matching = all.stream().filter(value -> value.contains(typed)).toList();
    requestFocus();
    closeList();
    list = new SuggestionList();
    list.show(all.size() <= FEW || matching.isEmpty() ? all : matching);
  }

  private final class SuggestionList extends AutoCompletionBinding<String> {
    SuggestionList() {
      super(SuggestField.this, _ -> List.of(), new DefaultStringConverter());
      setPrefWidth(Math.max(getWidth(), 200));
      // ControlsFX's own style sheet is for another theme, and would override base.css.
      AutoCompletePopupSkin<String> skin = new AutoCompletePopupSkin<>(getAutoCompletionPopup());
      ((Parent) skin.getNode()).getStylesheets().clear();
      getAutoCompletionPopup().setSkin(skin);
    }

    void show(List<String> values) {
      if (!values.isEmpty()) {
        getAutoCompletionPopup().getSuggestions().setAll(values);
        showPopup();
      }
    }

    @Override
    protected void completeUserInput(String value) {
      setText(pick.apply(getText(), value));
      end();
      onPicked.run();
    }

    @Override
    public void dispose() {
      hidePopup();
    }
  }
}
