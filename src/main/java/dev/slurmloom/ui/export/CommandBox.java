package dev.slurmloom.ui.export;

import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.Theme;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Shell commands to read and copy. */
public final class CommandBox extends HBox {
  private final Label text = Labels.paragraph("", "mono");
  private final Button copy = new Button("Copy");

  public CommandBox(String commands) {
    super(8);
    getStylesheets().add(Theme.sheet(CommandBox.class, "export.css"));
    getStyleClass().add("command-box");

    copy.getStyleClass().addAll("small", "flat");
    copy.setMinWidth(USE_PREF_SIZE);
    copy.setTooltip(new Tooltip("Copy to the clipboard"));
    copy.setOnAction(_ -> Labels.copy(String.valueOf(getUserData())));
    text.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(text, Priority.ALWAYS);
    getChildren().addAll(text, copy);
    set(commands);
  }

  /** A long host list is shown cut, and copied whole. */
  public void set(String commands) {
    setUserData(commands);
    copy.setVisible(true);
    text.setText(
        commands
            .lines()
            .map(line -> line.length() > 400 ? line.substring(0, 400) + "…" : line)
            .collect(Collectors.joining("\n")));
  }

  /** Says why there is no command yet. */
  public void explain(String reason) {
    text.setText(reason);
    copy.setVisible(false);
  }
}
