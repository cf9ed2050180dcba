package dev.slurmloom.cli;

import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.release.Release;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the command line opens the window when no command is named. */
public interface WindowOpener {
  /** For a caller that only runs commands. */
  WindowOpener NONE = (_, _, _, _) -> Optional.of("only commands are run here");

  /** Returns once the window has closed, or at once with the reason why it cannot open. */
  Optional<String> open(
      List<Path> paths, ImportOptions options, @Nullable Release release, List<Path> state);
}
