package dev.slurmloom.disk;

import static dev.slurmloom.disk.Folders.contents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** On disks like those of macOS and Windows, which are kept in memory. */
class OtherSystemsTest {
  abstract static class InMemory extends TransactionContract {
    private final FileSystem disk;

    InMemory(Configuration system) {
      disk = Jimfs.newFileSystem(system);
      root = disk.getPath("").toAbsolutePath();
    }

    @AfterEach
    void closeTheDisk() throws IOException {
      disk.close();
    }

    @Test
    void namesThatDifferOnlyInCaseAreRefused() {
      Path folder = old("design");

      assertThatThrownBy(
              change(folder).write("Racks.conf", new byte[1]).write("racks.conf", new byte[2])
                  ::commit)
          .hasMessageContaining("racks.conf is the same file as Racks.conf");
      assertThat(contents(folder)).isEqualTo(OLD);
    }
  }

  @Nested
  class MacWithoutModes extends InMemory {
    MacWithoutModes() {
      super(Configuration.osX());
    }
  }

  @Nested
  class Mac extends InMemory {
    Mac() {
      super(Configuration.osX().toBuilder().setAttributeViews("posix").build());
    }

    @Test
    void filesKeepTheirGroupAndNewOnesGetTheTeams() throws IOException {
      Path folder = old("design");
      give(folder, "admins", "rwxrwx---");
      give(folder.resolve("a.conf"), "slurm", "rw-r-----");

      change(folder).commit();
      Disk.write(folder.resolve("picture.svg"), new byte[1]);

      assertThat(access(folder.resolve("a.conf"))).isEqualTo("slurm rw-r-----");
      assertThat(access(folder.resolve("sub/c.conf"))).isEqualTo("admins rw-rw-r--");
      assertThat(access(folder.resolve("picture.svg"))).isEqualTo("admins rw-rw-r--");
    }

    @Test
    void aFolderThatAnyoneMayWriteIsNoTeams() throws IOException {
      Path folder = old("tmp");
      give(folder, "wheel", "rwxrwxrwx");

      change(folder).commit();

      assertThat(access(folder.resolve("sub/c.conf"))).isEqualTo(access(folder.resolve("other")));
    }

    private static void give(Path path, String group, String mode) throws IOException {
      PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
      view.setGroup(
          path.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByGroupName(group));
      view.setPermissions(PosixFilePermissions.fromString(mode));
    }

    private static String access(Path file) throws IOException {
      return Files.getAttribute(file, "posix:group")
          + " "
          + PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }
  }

  @Nested
  class Windows extends InMemory {
    Windows() {
      super(Configuration.windows().toBuilder().setAttributeViews("dos", "acl").build());
    }

    @Test
    void aPrivateFileIsItsOwnersAlone() throws IOException {
      new WriteTransaction(root)
          .write("a.conf", new byte[1], PosixFilePermissions.fromString("rw-------"))
          .commit();

      AclFileAttributeView list =
          Files.getFileAttributeView(root.resolve("a.conf"), AclFileAttributeView.class);
      assertThat(list.getAcl()).extracting(AclEntry::principal).containsExactly(list.getOwner());
    }

    @Test
    void aNameThatWindowsForbidsIsRefused() {
      Path folder = old("design");

      assertThatThrownBy(change(folder).write("rack:1.conf", new byte[1])::commit)
          .isInstanceOf(WriteException.class)
          .hasMessageContaining("rack:1.conf");
      assertThat(contents(folder)).isEqualTo(OLD);
    }
  }
}
