package dev.slurmloom.export;

import dev.slurmloom.design.IncludePaths;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.syntax.InputException;
import java.util.Objects;

/**
 * How a design is rolled out, as slurmloom.json keeps it.
 *
 * @param directory where slurm.conf lives on the hosts, with no final slash
 * @param everyHost whether hosts get files of their own even though the controller can serve them
 */
public record ExportSettings(String directory, boolean everyHost) {
  private static final String USUAL_DIRECTORY = "/etc/slurm";

  /** Throws {@link InputException} if the directory will not do. */
  public ExportSettings {
    String written = directory;
    directory = IncludePaths.normalise(written);
    if (!directory.startsWith("/")
        || directory.equals("/")
        || directory.chars().anyMatch(Character::isISOControl)) {
      throw new InputException(
          "The target directory must be an absolute path such as "
              + USUAL_DIRECTORY
              + ", not \""
              + written
              + "\".");
    }
  }

  public static ExportSettings of(Notes notes) {
    return new ExportSettings(directory(notes), everyHost(notes));
  }

  /** As it is written, whether or not it will do. */
  public static String directory(Notes notes) {
    return Objects.requireNonNullElse(notes.targetDirectory(), USUAL_DIRECTORY);
  }

  public static boolean everyHost(Notes notes) {
    return Boolean.TRUE.equals(notes.filesOnEveryHost());
  }

  /** Keeps these settings with the design; the usual ones need no note. */
  public Edit edit() {
    return Edit.ofNotes(
        "Change export settings",
        notes ->
            notes.withRollout(directory.equals(USUAL_DIRECTORY) ? null : directory, everyHost));
  }
}
