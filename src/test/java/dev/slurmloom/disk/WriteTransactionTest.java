package dev.slurmloom.disk;

import static dev.slurmloom.disk.Folders.contents;
import static dev.slurmloom.disk.Folders.fill;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On this machine's own disk. */
class WriteTransactionTest extends TransactionContract {
  @BeforeEach
  void useTheRealDisk(@TempDir Path folder) {
    root = folder;
  }

  @Test
  void aReadOnlyFolderChangesNothing() throws IOException {
    Path folder = old("design");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
    assumeFalse(Files.isWritable(folder), "root may write anywhere");

    assertThatThrownBy(change(folder)::commit)
        .isInstanceOf(WriteException.class)
        .hasMessageContaining("permission denied");
    assertThat(contents(folder)).isEqualTo(OLD);
  }

  @Test
  void keepsModesAndLinks() throws IOException {
    Path folder = fill(root.resolve("design"), "real/a.conf", "old");
    link(folder.resolve("a.conf"), Path.of("real/a.conf"));
    Set<PosixFilePermission> mode = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(folder.resolve("real/a.conf"), mode);

    new WriteTransaction(folder).write("a.conf", "new".getBytes(UTF_8)).commit();

    assertThat(folder.resolve("a.conf")).isSymbolicLink();
    assertThat(folder.resolve("real/a.conf")).hasContent("new");
    assertThat(Files.getPosixFilePermissions(folder.resolve("real/a.conf"))).isEqualTo(mode);
  }

  @Test
  void aFileGetsTheModeThatIsAskedFor() throws IOException {
    Path folder = old("design");
    Set<PosixFilePermission> closed = PosixFilePermissions.fromString("r--------");
    Set<PosixFilePermission> open = PosixFilePermissions.fromString("rwxrwxr-x");

    new WriteTransaction(folder)
        .write("a.conf", new byte[1], closed)
        .write("b.sh", new byte[1], open)
        .commit();

    assertThat(Files.getPosixFilePermissions(folder.resolve("a.conf"))).isEqualTo(closed);
    assertThat(Files.getPosixFilePermissions(folder.resolve("b.sh"))).isEqualTo(open);
  }

  @Test
  void aPrivateFileIsNeverOpenWhileItIsStaged() {
    Path folder = old("design");
    List<Boolean> closed = new ArrayList<>();

    Interruptions.after(
            1,
            folder,
            () -> closed.add(PrivateFiles.of(WriteJournal.staged(folder, 0)).isPresent()))
        .write("a.conf", new byte[1], PosixFilePermissions.fromString("rw-------"))
        .commit();

    assertThat(closed).containsExactly(true);
  }

  @Test
  void whatIsMadeInATeamsFolderIsTheTeams() throws IOException {
    Path folder = old("design");
    Files.setAttribute(folder, "unix:mode", 02770);
    assertThatThrownBy(change(Interruptions.killedAfter(5, folder))::commit)
        .isInstanceOf(Interruptions.Killed.class);
    assertThat(Files.getPosixFilePermissions(folder.resolve(WriteTransaction.STAGING)))
        .as("a teammate can complete the write")
        .contains(PosixFilePermission.GROUP_WRITE);

    WriteTransaction.recover(folder);

    assertThat((Integer) Files.getAttribute(folder.resolve("sub"), "unix:mode") & 02070)
        .isEqualTo(02070);
    assertThat(Files.getPosixFilePermissions(folder.resolve("sub/c.conf")))
        .contains(PosixFilePermission.GROUP_READ, PosixFilePermission.GROUP_WRITE);
  }
}
