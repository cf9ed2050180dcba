package dev.slurmloom.ui.parts;

import dev.slurmloom.syntax.InputException;
import dev.slurmloom.ui.state.FilePickers;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A folder that is typed or browsed for, and need not exist yet. */
public final class FolderField extends HBox {
  private final TextField text = new TextField();

  public FolderField(FilePickers pickers, String title, Path initial) {
    super(6);
    text.setId("folder");
    text.setText(initial.toString());
    text.setAccessibleText(title);
    setHgrow(text, Priority.ALWAYS);
    Button browse =
        Buttons.of(
            "Browse…",
            () -> pickers.folder(title).ifPresent(folder -> text.setText(folder.toString())));
    browse.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(text, browse);
  }

  @Override
  public void requestFocus() {
    text.requestFocus();
  }

  public ReadOnlyStringProperty textProperty() {
    return text.textProperty();
  }

  /** Empty while the text names no folder. A leading {@code ~} is the home folder. */
  public Optional<Path> path() {
    String typed =
        text.getText()
            .strip()
            .replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home")));
    try {
      return typed.isEmpty() ? Optional.empty() : Optional.of(Path.of(typed).toAbsolutePath());
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  /** Throws {@link InputException} while the text names no folder. */
  public Path require() {
    return path().orElseThrow(() -> new InputException("Name a folder."));
  }
}
