package dev.slurmloom.ui.shell;

import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.List;
import java.util.Locale;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The theme, which follows the system's unless the user chooses, and what colours stand for. */
final class AppearanceActions {
  private static final String SYSTEM = "system";

  private AppearanceActions() {}

  static void register(Session session, Actions actions, WindowPreferences preferences) {
    ViewState view = session.view();
    for (ColourMode mode : ColourMode.values()) {
      actions
          .add(
              colourId(mode),
              MenuSection.VIEW_COLOUR,
              "Colour by " + inSentence(mode),
              () -> view.colourModeProperty().set(mode))
          .checkedWhen(view.colourModeProperty().isEqualTo(mode));
    }
    StringProperty choice = new SimpleStringProperty(preferences.text("theme", SYSTEM));
    for (String theme : List.of(SYSTEM, "light", "dark")) {
      actions
          .add(
              "theme-" + theme,
              MenuSection.VIEW_THEME,
              "Use the " + theme + " theme",
              () -> {
                choice.set(theme);
                preferences.set("theme", theme);
              })
          .always()
          .checkedWhen(choice.isEqualTo(theme));
    }
    BooleanBinding systemIsDark =
        Platform.getPreferences().colorSchemeProperty().isEqualTo(ColorScheme.DARK);
    view.darkProperty()
        .bind(choice.isEqualTo("dark").or(choice.isEqualTo(SYSTEM).and(systemIsDark)));
    view.darkProperty().subscribe(Theme::set);
  }

  static String colourId(ColourMode mode) {
    return "colour-" + mode.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static String inSentence(ColourMode mode) {
    return mode == ColourMode.VERSION || mode == ColourMode.GRES
        ? mode.label()
        : mode.label().toLowerCase(Locale.ROOT);
  }
}
