package dev.slurmloom.disk;

import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Single files, with errors that name the file and the cause. */
public final class Disk {
  private Disk() {}

  /**
   * Reads a file, or a pipe, to be known as {@code name}.
   *
   * @throws InputException if it cannot be read or is over the limit
   */
  public static SourceText read(Path file, String name) {
    try {
      if (Files.size(file) <= Limits.FILE_BYTES) {
        try (InputStream in = Files.newInputStream(file)) {
          return read(in, name);
        }
      }
    } catch (IOException e) {
      throw new InputException(file + ": cannot be read: " + reason(e), e);
    }
    throw tooLarge(file.toString());
  }

  public static SourceText read(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes((int) Limits.FILE_BYTES + 1);
    if (bytes.length > Limits.FILE_BYTES) {
      throw tooLarge(name);
    }
    return new SourceText(name, Bytes.raw(bytes));
  }

  /** Writes one file atomically, such as a picture or a patch that the user has named. */
  public static void write(Path file, byte[] bytes) {
    LiveConfiguration.around(file).requireOutside(file);
    Path target = real(file);
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new WriteException(file + ": cannot be written: it is not a file");
    }
    try {
      replace(target, bytes);
    } catch (IOException e) {
      throw new WriteException(file, e);
    }
  }

  static void replace(Path target, byte[] bytes) throws IOException {
    Path aside =
        target.resolveSibling(
            ".slurmloom-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      stage(target, aside, bytes, null);
      WriteCancellation.passPointOfNoReturn();
      rename(aside, target);
    } finally {
      Files.deleteIfExists(aside);
    }
  }

  static void rename(Path from, Path to) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
  }

  /** Does nothing if the file is not there. */
  public static void delete(Path file) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      LiveConfiguration.around(file).requireOutside(file);
    }
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new WriteException(file, e);
    }
  }

  /** Makes a folder, and those above it, that other users cannot look into. */
  public static void createPrivateFolder(Path folder) {
    LiveConfiguration.around(folder).requireOutside(folder);
    try {
      Files.createDirectories(folder, FileAccess.initialMode(folder, "rwx------"));
    } catch (IOException e) {
      throw new WriteException(folder, e);
    }
  }

  /** Where a path leads once links are followed, whether or not anything is there yet. */
  public static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException _) {
      Path parent = absolute.getParent();
      if (parent == null) {
        return absolute;
      }
      // Past a missing folder, dots can lead back to a link.
      Path shorter = real(parent).resolve(absolute.getFileName()).normalize();
      return shorter.equals(absolute) || !Files.exists(shorter) ? shorter : real(shorter);
    }
  }

  /** The cause in the system's words, without the path. */
  public static String reason(IOException e) {
    return switch (e) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException other -> other.getFile() + " is in the way";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> String.valueOf(e.getMessage());
    };
  }

  /**
   * Puts bytes on the disk at {@code aside}, ready to be renamed to the target.
   *
   * @param mode null to leave that to {@link FileAccess}
   */
  static void stage(Path target, Path aside, byte[] bytes, @Nullable Set<PosixFilePermission> mode)
      throws IOException {
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    if (mode == null) {
      FileAccess.createFor(target, aside);
    } else {
      FileAccess.createClosed(aside, mode);
    }
    Files.write(
        aside,
        bytes,
        StandardOpenOption.TRUNCATE_EXISTING,
        StandardOpenOption.WRITE,
        StandardOpenOption.SYNC);
    if (mode != null) {
      FileAccess.open(aside, target, mode);
    }
  }

  private static InputException tooLarge(String name) {
    return new InputException(
        name + ":1: the file is over the limit of " + (Limits.FILE_BYTES >> 20) + " MiB");
  }
}
