package dev.slurmloom.ui.parts;

import dev.slurmloom.disk.Disk;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.ui.state.Session;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Asks where to save a table, a picture or a patch, which must never replace a design's file. */
public final class OutputFile {
  private OutputFile() {}

  /** Empty if the user gives up, or picks a file of the design and is told so. */
  public static Optional<Path> choose(Session session, String title, String suggestedName) {
    Optional<Path> file = session.pickers().fileToSave(title, suggestedName);
    if (file.isPresent()
        && session.design().folder().filter(folder -> folder.owns(file.get())).isPresent()) {
      session
          .events()
          .failures()
          .send(
              new InputException(
                  "Nothing was saved: "
                      + file.get()
                      + " is part of the design. Choose another name."));
      return Optional.empty();
    }
    return file;
  }

  /**
   * Asks likewise, and writes the file in the background.
   *
   * @param what goes before the file's name in the notice, such as "3 rows in "
   */
  public static void save(
      Session session,
      String title,
      String suggestedName,
      Function<Path, byte[]> contents,
      String what) {
    choose(session, title, suggestedName)
        .ifPresent(
            file ->
                session
                    .tasks()
                    .run(
                        "Saving " + file.getFileName(),
                        () -> {
                          Disk.write(file, contents.apply(file));
                          return "Saved " + what + file;
                        },
                        session::say));
  }
}
