package dev.slurmloom.ui.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Something that the user can do: one definition serves the menus, buttons, keys and the palette.
 */
public final class Action {
  private final String id;
  private final MenuSection section;
  private final String name;
  private final Runnable work;
  private final StringProperty label;
  private final BooleanProperty enabled = new SimpleBooleanProperty(true);
  private final List<KeyCombination> keys = new ArrayList<>();
  private @Nullable Ikon icon;
  private @Nullable ObservableValue<Boolean> checked;
  private String hint = "";

  Action(String id, MenuSection section, String label, Runnable work) {
    this.id = id;
    this.section = section;
    this.label = new SimpleStringProperty(label);
    this.name = label;
    this.work = work;
  }

  /**
   * Adds a key, such as {@code Shortcut+D} or {@code F2}. Keys that type or edit text stay with a
   * text field that has the focus.
   */
  public Action key(String combination) {
    keys.add(KeyCombination.valueOf(combination));
    return this;
  }

  public Action icon(Ikon glyph) {
    icon = glyph;
    return this;
  }

  /** One sentence for the tooltip and the palette. */
  public Action hint(String sentence) {
    hint = sentence;
    return this;
  }

  /** Replaces the usual condition, which is that a design is open. */
  public Action enabledWhen(ObservableValue<Boolean> condition) {
    enabled.bind(condition);
    return this;
  }

  /** Makes it available on the start page too. */
  public Action always() {
    enabled.unbind();
    enabled.set(true);
    return this;
  }

  /** Gives its menu item a tick. */
  public Action checkedWhen(ObservableValue<Boolean> condition) {
    checked = condition;
    return this;
  }

  /** Does nothing while it is disabled. */
  public void run() {
    if (enabled.get()) {
      work.run();
    }
  }

  public String id() {
    return id;
  }

  public MenuSection section() {
    return section;
  }

  /** The label that it was registered with, if any: "Undo" whatever there is to undo. */
  public String name() {
    return name.isEmpty() ? label.get() : name;
  }

  /** May be bound, as "Undo Rename leaf1" is. */
  public StringProperty labelProperty() {
    return label;
  }

  public ReadOnlyBooleanProperty enabledProperty() {
    return enabled;
  }

  public List<KeyCombination> keys() {
    return Collections.unmodifiableList(keys);
  }

  public String hint() {
    return hint;
  }

  public MenuItem menuItem() {
    MenuItem item = new MenuItem();
    ObservableValue<Boolean> ticked = checked;
    if (ticked != null) {
      CheckMenuItem toggle = new CheckMenuItem();
      ticked.subscribe(toggle::setSelected);
      toggle.addEventHandler(
          ActionEvent.ACTION, _ -> Platform.runLater(() -> toggle.setSelected(ticked.getValue())));
      item = toggle;
    }
    item.setMnemonicParsing(false);
    item.textProperty().bind(label);
    item.disableProperty().bind(enabled.not());
    keys.stream().findFirst().ifPresent(item::setAccelerator);
    item.setOnAction(_ -> run());
    return item;
  }

  /** A button with the action's icon and some text, which may be empty. Its id is the action's. */
  public Button button(String text) {
    Button button = new Button(text, icon == null ? null : new FontIcon(icon));
    button.setId(id);
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    String key = keys.isEmpty() ? "" : " (" + keys.getFirst().getDisplayText() + ")";
    Tooltip tooltip = new Tooltip();
    tooltip
        .textProperty()
        .bind(label.map(name -> name.replace("…", "") + key + (hint.isEmpty() ? "" : "\n" + hint)));
    button.setTooltip(tooltip);
    button.accessibleTextProperty().bind(label);
    button.disableProperty().bind(enabled.not());
    button.setOnAction(_ -> run());
    return button;
  }
}
