package dev.slurmloom.ui.state;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The system's file dialogs, which tests replace. Each gives nothing if the user cancels. */
public interface FilePickers {
  List<Path> filesToOpen(String title);

  Optional<Path> folder(String title);

  Optional<Path> fileToSave(String title, String suggestedName);
}
