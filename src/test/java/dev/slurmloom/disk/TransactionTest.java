package dev.slurmloom.disk;

import static dev.slurmloom.disk.Folders.contents;
import static dev.slurmloom.disk.Folders.fill;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransactionTest {
  private static final Map<String, String> OLD =
      Map.of("a.conf", "old a", "b.conf", "old b", "gone.conf", "old", "other", "kept");
  private static final Map<String, String> NEW =
      Map.of("a.conf", "new a", "b.conf", "new b", "sub/c.conf", "new c", "other", "kept");

  @TempDir Path root;

  @Test
  void aKillAtAnyStepLeavesTheOldSetOrTheNewOnceItIsOpenedAgain() {
    Path folder = old("design");
    List<Map<String, String>> moments = new ArrayList<>();
    change(folder).afterEachStep(() -> moments.add(contents(folder))).commit();
    assertThat(contents(folder)).isEqualTo(NEW);

    Set<Map<String, String>> outcomes = new HashSet<>();
    for (int step = 0; step < moments.size(); step++) {
      Path killed = root.resolve("killed" + step);
      moments.get(step).forEach((path, text) -> fill(killed, path, text));
      assertThat(contents(killed).get("a.conf")).isIn("old a", "new a");
      assertThat(Transaction.recover(killed)).singleElement().asString().contains("cut off");
      outcomes.add(contents(killed));
    }
    assertThat(outcomes).containsExactlyInAnyOrder(OLD, NEW);
  }

  @Test
  void recoveryKeepsAFileThatSomeoneChangedAfterTheKill() {
    Path folder = old("design");
    Path killed = root.resolve("killed");
    change(folder)
        .afterEachStep(
            () -> {
              if (Files.exists(folder.resolve(Transaction.STAGING).resolve(Journal.FILE_NAME))
                  && !Files.exists(killed)) {
                contents(folder).forEach((path, text) -> fill(killed, path, text));
              }
            })
        .commit();
    fill(killed, "b.conf", "by hand");

    assertThat(Transaction.recover(killed))
        .anyMatch(remark -> remark.startsWith("b.conf has changed since"));
    assertThat(contents(killed))
        .containsEntry("a.conf", "new a")
        .containsEntry("b.conf", "by hand")
        .containsValue("new b");
  }

  @Test
  void aFullDiskChangesNothingAndNamesTheFile() {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    Path folder = old("design");
    Path third = folder.resolve(Transaction.STAGING).resolve("2");
    Transaction transaction =
        change(folder)
            .afterEachStep(
                () -> {
                  if (!Files.isSymbolicLink(third)) {
                    link(third, Path.of("/dev/full"));
                  }
                });

    assertThatThrownBy(transaction::commit)
        .isInstanceOf(WriteException.class)
        .hasMessageContaining("c.conf");
    assertThat(contents(folder)).isEqualTo(OLD);
    assertThat(folder.resolve(Transaction.STAGING)).doesNotExist();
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
  void aFileInPlaceOfAFolderIsFoundBeforeAnythingIsReplaced() {
    Path folder = fill(old("design"), "sub", "a file");

    assertThatThrownBy(change(folder)::commit)
        .isInstanceOf(WriteException.class)
        .hasMessageContaining("sub");
    assertThat(contents(folder)).containsAllEntriesOf(OLD).hasSize(OLD.size() + 1);
  }

  @Test
  void keepsModesAndLinks() throws IOException {
    Path folder = fill(root.resolve("design"), "real/a.conf", "old");
    link(folder.resolve("a.conf"), Path.of("real/a.conf"));
    Set<PosixFilePermission> mode = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(folder.resolve("real/a.conf"), mode);

    new Transaction(folder).write("a.conf", "new".getBytes(UTF_8)).commit();

    assertThat(folder.resolve("a.conf")).isSymbolicLink();
    assertThat(folder.resolve("real/a.conf")).hasContent("new");
    assertThat(Files.getPosixFilePermissions(folder.resolve("real/a.conf"))).isEqualTo(mode);
  }

  @Test
  void writesNothingUnlessTheFilesAreAsExpected() {
    Path folder = old("design");

    for (Transaction stale :
        List.of(
            change(folder).expect("other", "as it was".getBytes(UTF_8)),
            change(folder).expect("b.conf", null),
            change(folder).expect("sub/c.conf", new byte[0]))) {
      assertThatThrownBy(stale::commit).hasMessageContaining("changed by someone else");
      assertThat(contents(folder)).isEqualTo(OLD);
    }
    change(folder).expect("a.conf", "old a".getBytes(UTF_8)).expect("sub/c.conf", null).commit();
    assertThat(contents(folder)).isEqualTo(NEW);
  }

  @Test
  void aFileGetsTheModeThatIsAskedFor() throws IOException {
    Path folder = old("design");
    Set<PosixFilePermission> closed = PosixFilePermissions.fromString("r--------");
    Set<PosixFilePermission> open = PosixFilePermissions.fromString("rwxrwxr-x");

    new Transaction(folder)
        .write("a.conf", new byte[1], closed)
        .write("b.sh", new byte[1], open)
        .commit();

    assertThat(Files.getPosixFilePermissions(folder.resolve("a.conf"))).isEqualTo(closed);
    assertThat(Files.getPosixFilePermissions(folder.resolve("b.sh"))).isEqualTo(open);
  }

  @Test
  void neverLeavesTheFolder() {
    Path folder = old("design");
    Path outside = fill(root.resolve("outside"), "x.conf", "theirs");
    link(folder.resolve("linked"), outside);
    link(folder.resolve("x.conf"), outside.resolve("x.conf"));
    link(folder.resolve("dangling.conf"), outside.resolve("new.conf"));

    for (String path :
        List.of(
            "../outside/x.conf",
            outside + "/x.conf",
            "linked/x.conf",
            "linked/new/y.conf",
            "x.conf",
            "dangling.conf",
            "no/../../outside/x.conf")) {
      assertThatThrownBy(new Transaction(folder).write(path, new byte[1])::commit)
          .as(path)
          .isInstanceOf(WriteException.class);
    }
    assertThat(contents(outside)).isEqualTo(Map.of("x.conf", "theirs"));
  }

  private Path old(String name) {
    Path folder = root.resolve(name);
    OLD.forEach((path, text) -> fill(folder, path, text));
    return folder;
  }

  private static Transaction change(Path folder) {
    return new Transaction(folder)
        .write("a.conf", "new a".getBytes(UTF_8))
        .write("b.conf", "new b".getBytes(UTF_8))
        .write("sub/c.conf", "new c".getBytes(UTF_8))
        .remove("gone.conf");
  }

  private static void link(Path link, Path target) {
    try {
      Files.createSymbolicLink(link, target);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
