package dev.slurmloom.disk;

import static dev.slurmloom.disk.Folders.contents;
import static dev.slurmloom.disk.Folders.fill;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What holds on every kind of disk. */
abstract class TransactionContract {
  static final Map<String, String> OLD =
      Map.of("a.conf", "old a", "b.conf", "old b", "gone.conf", "old", "other", "kept");
  static final Map<String, String> NEW =
      Map.of("a.conf", "new a", "b.conf", "new b", "sub/c.conf", "new c", "other", "kept");

  Path root;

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
      assertThat(WriteTransaction.recover(killed)).singleElement().asString().contains("cut off");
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
              if (Files.exists(
                      folder.resolve(WriteTransaction.STAGING).resolve(WriteJournal.FILE_NAME))
                  && !Files.exists(killed)) {
                contents(folder).forEach((path, text) -> fill(killed, path, text));
              }
            })
        .commit();
    fill(killed, "b.conf", "by hand");

    assertThat(WriteTransaction.recover(killed))
        .anyMatch(remark -> remark.startsWith("b.conf has changed since"));
    assertThat(contents(killed))
        .containsEntry("a.conf", "new a")
        .containsEntry("b.conf", "by hand")
        .containsValue("new b");
  }

  @Test
  void aFileThatCannotBeStagedChangesNothingAndIsNamed() {
    Path folder = old("design");
    Path third = WriteJournal.staged(folder, 2);
    WriteTransaction transaction =
        Interruptions.after(2, folder, () -> Folders.put(third, "in the way"));
    transaction
        .write("a.conf", new byte[1])
        .write("b.conf", new byte[1])
        .write("sub/c.conf", new byte[1]);

    assertThatThrownBy(transaction::commit)
        .isInstanceOf(WriteException.class)
        .hasMessageContaining("c.conf");
    assertThat(contents(folder)).isEqualTo(OLD);
    assertThat(folder.resolve(WriteTransaction.STAGING)).doesNotExist();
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
  void writesNothingUnlessTheFilesAreAsExpected() {
    Path folder = old("design");

    for (WriteTransaction stale :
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
      assertThatThrownBy(new WriteTransaction(folder).write(path, new byte[1])::commit)
          .as(path)
          .isInstanceOf(WriteException.class);
    }
    assertThat(contents(outside)).isEqualTo(Map.of("x.conf", "theirs"));
  }

  @Test
  void aHandEditWhileTheFilesAreStagedStopsTheWrite() {
    Path folder = old("design");

    assertThatThrownBy(
            change(Interruptions.after(3, folder, () -> fill(folder, "a.conf", "by hand")))::commit)
        .hasMessageContaining("a.conf was changed by someone else");

    assertThat(contents(folder))
        .containsEntry("a.conf", "by hand")
        .containsEntry("b.conf", "old b")
        .hasSameSizeAs(OLD);
  }

  @Test
  void aHandEditAmongTheRenamesIsKeptAndIsNoSuccess() {
    Path folder = old("design");

    assertThatThrownBy(
            change(Interruptions.after(6, folder, () -> fill(folder, "b.conf", "by hand")))::commit)
        .hasMessageContaining("b.conf has changed since");

    assertThat(contents(folder)).containsEntry("b.conf", "by hand").containsValue("new b");
  }

  @Test
  void theNextWriteCompletesOneThatWasCutOff() {
    Path folder = old("design");
    assertThatThrownBy(change(Interruptions.killedAfter(6, folder))::commit)
        .isInstanceOf(Interruptions.Killed.class);
    assertThat(WriteTransaction.wasCutOff(folder)).isTrue();

    new WriteTransaction(folder).write("other", "kept".getBytes(UTF_8)).commit();

    assertThat(contents(folder)).isEqualTo(NEW);
    assertThat(UnfinishedWrite.in(folder)).isEmpty();
  }

  @Test
  void cancellingWritesNothingOrIsTooLate() throws Exception {
    for (int step = 1; step <= 9; step++) {
      Path folder = old("design" + step);
      WriteCancellation cancellation = new WriteCancellation();
      AtomicBoolean inTime = new AtomicBoolean();
      WriteTransaction transaction =
          change(Interruptions.after(step, folder, () -> inTime.set(cancellation.cancel())));

      boolean stopped =
          cancellation.govern(() -> catchThrowable(transaction::commit))
              instanceof CancellationException;

      assertThat(stopped).isEqualTo(inTime.get()).isEqualTo(step <= 4);
      assertThat(contents(folder)).isEqualTo(stopped ? OLD : NEW);
    }
  }

  @Test
  void aFolderThatWasMadeForNothingGoesAgain() {
    assertThatThrownBy(change(root.resolve("new/design")).expect("a.conf", new byte[1])::commit)
        .isInstanceOf(WriteException.class);

    assertThat(root.resolve("new")).doesNotExist();
  }

  @Test
  void writesPrivateAndSingleFiles() {
    Path folder = root.resolve("state/unsaved");
    Disk.createPrivateFolder(folder);
    Disk.write(folder.resolve("a"), "first".getBytes(UTF_8));
    Disk.write(folder.resolve("a"), "second".getBytes(UTF_8));
    new WriteTransaction(folder)
        .write("b", "secret".getBytes(UTF_8), PosixFilePermissions.fromString("rw-------"))
        .commit();

    assertThat(contents(folder)).isEqualTo(Map.of("a", "second", "b", "secret"));
    assertThat(PrivateFiles.of(folder.resolve("b")).isPresent())
        .isEqualTo(FileAccess.hasModes(folder));
  }

  Path old(String name) {
    Path folder = root.resolve(name);
    OLD.forEach((path, text) -> fill(folder, path, text));
    return folder;
  }

  static WriteTransaction change(Path folder) {
    return change(new WriteTransaction(folder));
  }

  static WriteTransaction change(WriteTransaction transaction) {
    return transaction
        .write("a.conf", "new a".getBytes(UTF_8))
        .write("b.conf", "new b".getBytes(UTF_8))
        .write("sub/c.conf", "new c".getBytes(UTF_8))
        .remove("gone.conf");
  }

  static void link(Path link, Path target) {
    try {
      Files.createSymbolicLink(link, target);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
