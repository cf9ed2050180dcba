package dev.slurmloom.ui.hosts;

import dev.slurmloom.release.Release;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;

/** A choice of release, newest first. */
public final class ReleaseBox extends ComboBox<Release> {
  public ReleaseBox(String purpose, @Nullable Release value) {
    getItems().setAll(List.of(Release.values()).reversed());
    setValue(value);
    setPromptText("not stated");
    setAccessibleText(purpose);
    setTooltip(new Tooltip(purpose));
    setMinWidth(USE_PREF_SIZE);
  }

  /** Hears the user's choice once it is made, not each release that the arrow keys pass. */
  public void onChosen(Consumer<Release> then) {
    Release[] last = {getValue()};
    InvalidationListener settle =
        _ -> {
          if (!isShowing() && getValue() != null && getValue() != last[0]) {
            last[0] = getValue();
            then.accept(getValue());
          }
        };
    valueProperty().addListener(settle);
    showingProperty().addListener(settle);
  }
}
