package dev.slurmloom.disk;

import java.io.IOException;
import java.nio.file.Path;

/** Files that could not be written. The message names the file and the cause. */
public final class WriteException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public WriteException(String message) {
    super(message);
  }

  public WriteException(Path file, IOException cause) {
    super(file + ": cannot be written: " + Disk.reason(cause), cause);
  }

  public static WriteException changedBySomeoneElse(Path file) {
    return new WriteException(file + " was changed by someone else, so nothing is written.");
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
