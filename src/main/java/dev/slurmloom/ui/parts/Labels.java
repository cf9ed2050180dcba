package dev.slurmloom.ui.parts;

import java.util.Locale;
import java.util.Map;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The kinds of text that panes use. */
public final class Labels {
  private Labels() {}

  public static Label styled(String text, String... styleClasses) {
    Label label = new Label(text);
    label.getStyleClass().addAll(styleClasses);
    return label;
  }

  /** A small capital heading over a group. */
  public static Label heading(String text) {
    return styled(text.toUpperCase(Locale.ROOT), "section-heading");
  }

  public static Label muted(String text) {
    return styled(text, "text-muted");
  }

  /** Text that takes as many lines as it needs. */
  public static Label paragraph(String text, String... styleClasses) {
    Label label = styled(text, styleClasses);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** Takes up the free width of a row. */
  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /**
   * For controls that every edit rebuilds: a tooltip is a window, so it is made only when needed.
   */
  public static void hint(Control control, String text) {
    control.setAccessibleHelp(text);
    control.setOnMouseEntered(
        _ -> {
          if (control.getTooltip() == null) {
            control.setTooltip(new Tooltip(text));
          }
        });
  }

  public static void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }

  /** Says why what was entered is refused. It takes no room while it is empty. */
  public static Label refusal() {
    Label label = paragraph("", "danger", "refusal");
    label.managedProperty().bind(label.textProperty().isNotEmpty());
    return label;
  }

  /** Shows the whole text of a label that may be cut short in its tooltip. */
  public static Label withTooltip(Label label) {
    Tooltip whole = new Tooltip();
    whole.textProperty().bind(label.textProperty());
    label.setTooltip(whole);
    return label;
  }
}
