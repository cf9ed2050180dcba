package dev.slurmloom.ui.parts;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;
import javafx.collections.ListChangeListener;
import javafx.scene.Scene;
import javafx.scene.control.Tooltip;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The light and dark themes, and style sheets. */
public final class Theme {
  private static final String BASE = sheet(Theme.class, "base.css");
  private static final double TOOLTIP_WIDTH = 480;
  private static boolean installed;

  private Theme() {}

  /** Styles every window, dialogs and pop-ups too. */
  public static void set(boolean dark) {
    Application.setUserAgentStylesheet(
        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    if (!installed) {
      installed = true;
      Window.getWindows()
          .addListener((ListChangeListener<Window>) _ -> Window.getWindows().forEach(Theme::dress));
    }
  }

  private static void dress(Window window) {
    style(window.getScene());
    // A style sheet cannot limit a tooltip's width.
    if (window instanceof Tooltip tooltip) {
      tooltip.setWrapText(true);
      tooltip.setMaxWidth(TOOLTIP_WIDTH);
    }
  }

  /** Styles a scene before it shows, so that it is measured as it will look. */
  public static void style(@Nullable Scene scene) {
    if (scene != null && !scene.getStylesheets().contains(BASE)) {
      scene.getStylesheets().addFirst(BASE);
    }
  }

  /** The address of a style sheet that lies beside a class. */
  public static String sheet(Class<?> owner, String name) {
    return requireNonNull(owner.getResource(name), name).toExternalForm();
  }
}
