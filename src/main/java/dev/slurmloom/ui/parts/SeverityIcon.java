package dev.slurmloom.ui.parts;

import dev.slurmloom.rules.Severity;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A severity as a shape as well as a colour. */
public final class SeverityIcon {
  private SeverityIcon() {}

  public static Node of(Severity severity) {
    FontIcon icon =
        new FontIcon(
            switch (severity) {
              case FATAL -> Feather.X_OCTAGON;
              case ERROR -> Feather.X_CIRCLE;
              case WARNING -> Feather.ALERT_TRIANGLE;
              case INFO -> Feather.INFO;
            });
    icon.getStyleClass().addAll("severity", severity.word());
    icon.setAccessibleText(severity.word());
    return icon;
  }
}
