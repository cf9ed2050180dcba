package dev.slurmloom.ui.parts;

import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Buttons and links. An underscore in their text, as in a host's name, is shown as it is. */
public final class Buttons {
  private Buttons() {}

  public static Button of(String text, Runnable work, String... styleClasses) {
    Button button = new Button(text);
    button.setMnemonicParsing(false);
    button.getStyleClass().addAll(styleClasses);
    button.setOnAction(_ -> work.run());
    return button;
  }

  /** A flat button with no text. The name is for its tooltip and for screen readers. */
  public static Button icon(Ikon icon, String name, Runnable work) {
    Button button = of("", work, "flat");
    button.setGraphic(new FontIcon(icon));
    button.setAccessibleText(name);
    button.setTooltip(new Tooltip(name));
    return button;
  }

  public static Hyperlink link(String text, Runnable work) {
    Hyperlink link = new Hyperlink(text);
    link.setMnemonicParsing(false);
    link.setOnAction(_ -> work.run());
    return link;
  }
}
