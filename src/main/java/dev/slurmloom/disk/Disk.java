package dev.slurmloom.disk;

import dev.slurmloom.syntax.Bytes;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;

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
    Path target = real(file);
    Path aside =
        target.resolveSibling("." + target.getFileName() + "." + ProcessHandle.current().pid());
    try {
      if (Files.exists(target) && !Files.isRegularFile(target)) {
        throw new WriteException(file + ": cannot be written: it is not a file");
      }
      try {
        stage(target, aside, bytes);
        Files.move(aside, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(aside);
      }
    } catch (IOException e) {
      throw new WriteException(file, e);
    }
  }

  /** Does nothing if the file is not there. */
  public static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new WriteException(file, e);
    }
  }

  /** Makes a folder, and those above it, that other users cannot look into. */
  public static void createPrivateFolder(Path folder) {
    try {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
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
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName()).normalize();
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

  /** Puts bytes on the disk at {@code aside}, with the mode and owner of the file to replace. */
  static void stage(Path target, Path aside, byte[] bytes) throws IOException {
    if (Files.exists(target)) {
      if (!Files.isWritable(target)) {
        throw new AccessDeniedException(target.toString());
      }
      Files.copy(target, aside, StandardCopyOption.COPY_ATTRIBUTES);
    }
    Files.write(
        aside,
        bytes,
        StandardOpenOption.CREATE,
        StandardOpenOption.TRUNCATE_EXISTING,
        StandardOpenOption.WRITE,
        StandardOpenOption.SYNC);
  }

  private static InputException tooLarge(String name) {
    return new InputException(
        name + ":1: the file is over the limit of " + (Limits.FILE_BYTES >> 20) + " MiB");
  }

  /** Whether a file's mode keeps other users from reading it. */
  public static boolean isPrivate(Path file) {
    try {
      return !Files.getPosixFilePermissions(file).contains(PosixFilePermission.OTHERS_READ);
    } catch (IOException _) {
      return false;
    }
  }
}
