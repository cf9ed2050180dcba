package dev.slurmloom.ui.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Every action of a window. Registering one puts it in its menu, the palette and the sheet of
 * shortcuts. Ids are lower case with hyphens, such as {@code add-switch}.
 */
public final class Actions {
  /** The style class of a control that selects all and copies in a way of its own. */
  public static final String OWN_CLIPBOARD = "own-clipboard";

  private static final Set<KeyCode> CLIPBOARD_KEYS =
      EnumSet.of(
          KeyCode.A,
          KeyCode.C,
          KeyCode.V,
          KeyCode.X,
          KeyCode.BACK_SPACE,
          KeyCode.DELETE,
          KeyCode.LEFT,
          KeyCode.RIGHT);

  private final Session session;
  private final Map<String, Action> byId = new LinkedHashMap<>();

  public Actions(Session session) {
    this.session = session;
  }

  /** Registers an action that is enabled while a design is open. */
  public Action add(String id, MenuSection section, String label, Runnable work) {
    Action action =
        new Action(id, section, label, work).enabledWhen(session.design().openProperty());
    if (byId.putIfAbsent(id, action) != null) {
      throw new IllegalArgumentException("Two actions are called " + id);
    }
    return action;
  }

  public Action get(String id) {
    return requireNonNull(byId.get(id), id);
  }

  public Optional<Action> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** In the order of the menus. */
  public List<Action> all() {
    return byId.values().stream().sorted(Comparator.comparing(Action::section)).toList();
  }

  /**
   * The items of a context menu: those of the ids that can be used now, with {@code -} for a
   * separator.
   */
  public List<MenuItem> menuItems(String... ids) {
    List<MenuItem> items = new ArrayList<>();
    boolean gap = false;
    for (String id : ids) {
      Action action = byId.get(id);
      if (id.equals("-")) {
        gap = !items.isEmpty();
      } else if (action != null && action.enabledProperty().get()) {
        if (gap) {
          items.add(new SeparatorMenuItem());
        }
        items.add(action.menuItem());
        gap = false;
      }
    }
    return items;
  }

  /** Makes the keys work anywhere in a scene. */
  public void install(Scene scene) {
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (!belongsToText(event, scene.getFocusOwner())) {
            matching(event)
                .filter(action -> action.enabledProperty().get())
                .findFirst()
                .ifPresent(
                    action -> {
                      event.consume();
                      start(action, event, scene);
                    });
          }
        });
    // Menu items would otherwise fire for keys that were left to a text field.
    scene.addEventHandler(
        KeyEvent.KEY_PRESSED, event -> matching(event).findAny().ifPresent(_ -> event.consume()));
  }

  private static void start(Action action, KeyEvent key, Scene scene) {
    if (key.isShortcutDown()) {
      // At once, so that what is typed ahead goes to the field that it focuses.
      action.run();
      return;
    }
    // After the key's character has been typed, so that it does not land in a dialog.
    Platform.runLater(
        () -> {
          if (!isBehindDialog(scene)) {
            action.run();
          }
        });
  }

  /** Letters typed while a dialog is still opening must not act as shortcuts. */
  private static boolean isBehindDialog(Scene scene) {
    return Window.getWindows().stream()
        .anyMatch(
            window ->
                window instanceof Stage dialog
                    && dialog.getModality() != Modality.NONE
                    && scene.getWindow().equals(dialog.getOwner()));
  }

  private Stream<Action> matching(KeyEvent event) {
    return byId.values().stream()
        .filter(action -> action.keys().stream().anyMatch(key -> key.match(event)));
  }

  /** A field has its own undo; the Source pane shares the design's. */
  private static boolean belongsToText(KeyEvent event, @Nullable Node focus) {
    if (focus != null && focus.getStyleClass().contains(OWN_CLIPBOARD)) {
      return event.isShortcutDown()
          && (event.getCode() == KeyCode.A || event.getCode() == KeyCode.C);
    }
    boolean field =
        focus instanceof TextInputControl
            || focus instanceof Spinner<?>
            || (focus instanceof ComboBoxBase<?> box && box.isEditable());
    if (!field && (focus == null || !focus.getStyleClass().contains("styled-text-area"))) {
      return false;
    }
    KeyCode code = event.getCode();
    if (!event.isShortcutDown()) {
      return !code.isFunctionKey();
    }
    return (CLIPBOARD_KEYS.contains(code) && !(code == KeyCode.V && event.isShiftDown()))
        || (field && (code == KeyCode.Z || code == KeyCode.Y));
  }
}
