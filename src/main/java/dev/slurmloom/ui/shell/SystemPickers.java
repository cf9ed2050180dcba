package dev.slurmloom.ui.shell;

import static java.util.Objects.requireNonNullElse;

import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.state.FilePickers;
import dev.slurmloom.workspace.save.DesignFolder;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The platform's own file dialogs, each starting in the design's folder or where the last one
 * ended.
 */
final class SystemPickers implements FilePickers {
  private File last = Path.of("").toAbsolutePath().toFile();

  /** A folder that Slurm reads is no place to offer for a new file. */
  void startIn(DesignFolder folder) {
    if (folder.readOnlyReason().isEmpty()) {
      last = folder.path().toFile();
    }
  }

  @Override
  public List<Path> filesToOpen(String title) {
    List<File> chosen =
        requireNonNullElse(chooser(title).showOpenMultipleDialog(owner()), List.of());
    return chosen.stream().map(this::remember).toList();
  }

  @Override
  public Optional<Path> folder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(start());
    return Optional.ofNullable(chooser.showDialog(owner())).map(this::remember);
  }

  @Override
  public Optional<Path> fileToSave(String title, String suggestedName) {
    FileChooser chooser = chooser(title);
    chooser.setInitialFileName(suggestedName);
    return Optional.ofNullable(chooser.showSaveDialog(owner())).map(this::remember);
  }

  private FileChooser chooser(String title) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(start());
    return chooser;
  }

  private @Nullable File start() {
    return last.isDirectory() ? last : null;
  }

  private Path remember(File chosen) {
    last = requireNonNullElse(chosen.getParentFile(), chosen);
    return chosen.toPath();
  }

  private static @Nullable Window owner() {
    return Dialogs.front().orElse(null);
  }
}
