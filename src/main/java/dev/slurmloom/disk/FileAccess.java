package dev.slurmloom.disk;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Who may read and write what is made here. A replacement is as open as the file that it replaces,
 * and what is new in a team's folder, one that its group may write, is the team's.
 */
final class FileAccess {
  private FileAccess() {}

  static boolean hasModes(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** Nothing, on a system without modes. */
  static FileAttribute<?>[] initialMode(Path path, String mode) {
    return hasModes(path)
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))
        }
        : new FileAttribute<?>[0];
  }

  /** Makes the file that will take a target's place, ready for its bytes. */
  static void createFor(Path target, Path aside) throws IOException {
    if (!Files.exists(target)) {
      Files.createFile(aside);
      shareWithTeam(aside, nearestExisting(target));
      return;
    }
    // Only a copy brings access lists along. It drops the group and mode if the owner is another.
    Files.copy(target, aside, StandardCopyOption.COPY_ATTRIBUTES);
    if (hasModes(target)) {
      PosixFileAttributes old = attributes(target);
      keepGroup(old, old.permissions(), aside);
      setMode(aside, old.permissions());
    }
  }

  /** Makes an empty file that nobody else can open, until {@link #open} says who may. */
  static void createClosed(Path aside, Set<PosixFilePermission> mode) throws IOException {
    Files.createFile(aside, initialMode(aside, "rw-------"));
    AclFileAttributeView list = Files.getFileAttributeView(aside, AclFileAttributeView.class);
    if (list != null && !hasModes(aside) && !mode.contains(OTHERS_READ)) {
      list.setAcl(
          List.of(
              AclEntry.newBuilder()
                  .setType(AclEntryType.ALLOW)
                  .setPrincipal(list.getOwner())
                  .setPermissions(AclEntryPermission.values())
                  .build()));
    }
  }

  /** Gives a file this mode, and the group that it should have at the target. */
  static void open(Path aside, Path target, Set<PosixFilePermission> mode) throws IOException {
    if (!hasModes(aside)) {
      return;
    }
    if (Files.exists(target)) {
      keepGroup(attributes(target), mode, aside);
    } else {
      team(nearestExisting(target)).ifPresent(team -> joins(aside, team));
    }
    setMode(aside, mode);
  }

  /** Makes a folder and those above it. */
  static void createFolders(Path folder) throws IOException {
    Path parent = folder.getParent();
    if (parent == null || Files.isDirectory(folder)) {
      return;
    }
    createFolders(parent);
    try {
      Files.createDirectory(folder);
    } catch (FileAlreadyExistsException e) {
      if (Files.isDirectory(folder) || Files.notExists(folder, LinkOption.NOFOLLOW_LINKS)) {
        return; // Another writer made it, and may have cleared it away again.
      }
      throw e;
    }
    shareWithTeam(folder, parent);
  }

  /** Lets the team of a folder, if it has one, change something that was just made. */
  static void shareWithTeam(Path made, Path folder) throws IOException {
    if (team(folder).filter(team -> joins(made, team)).isEmpty()) {
      return;
    }
    if (!Files.isDirectory(made)) {
      Set<PosixFilePermission> mode = new HashSet<>(attributes(made).permissions());
      mode.addAll(Set.of(GROUP_READ, GROUP_WRITE));
      setMode(made, mode);
    } else if (made.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      // As a number, which keeps the set-group-ID bit.
      int mode = (Integer) Files.getAttribute(made, "unix:mode");
      if ((mode & 0070) != 0070) {
        Files.setAttribute(made, "unix:mode", mode | 0070);
      }
    }
  }

  static Path nearestExisting(Path path) {
    Path place = path;
    while (place.getParent() != null && !Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
      place = requireNonNull(place.getParent());
    }
    return place;
  }

  /**
   * The group that shares a folder, if it may write there. A folder that anyone may write, such as
   * /tmp, has none.
   */
  private static Optional<GroupPrincipal> team(Path folder) throws IOException {
    return hasModes(folder)
        ? Optional.of(attributes(folder))
            .filter(it -> it.permissions().contains(GROUP_WRITE))
            .filter(it -> !it.permissions().contains(OTHERS_WRITE))
            .map(PosixFileAttributes::group)
        : Optional.empty();
  }

  private static void keepGroup(PosixFileAttributes old, Set<PosixFilePermission> mode, Path aside)
      throws IOException {
    boolean groupMatters =
        mode.contains(GROUP_READ) != mode.contains(OTHERS_READ)
            || mode.contains(GROUP_WRITE) != mode.contains(OTHERS_WRITE)
            || mode.contains(GROUP_EXECUTE) != mode.contains(OTHERS_EXECUTE);
    if (!joins(aside, old.group()) && groupMatters) {
      throw new FileSystemException(
          aside.toString(),
          null,
          "it would lose its group, " + old.group().getName() + ", which you are not in");
    }
  }

  /** False if the user is not in that group. */
  private static boolean joins(Path made, GroupPrincipal group) {
    try {
      if (!attributes(made).group().equals(group)) {
        Files.getFileAttributeView(made, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS)
            .setGroup(group);
      }
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  /** Only if need be: some disks show modes and refuse to set them. */
  private static void setMode(Path file, Set<PosixFilePermission> mode) throws IOException {
    if (!attributes(file).permissions().equals(mode)) {
      Files.setPosixFilePermissions(file, mode);
    }
  }

  private static PosixFileAttributes attributes(Path path) throws IOException {
    return Files.readAttributes(path, PosixFileAttributes.class);
  }
}
