package dev.slurmloom.workspace.save;

import static dev.slurmloom.disk.Folders.contents;
import static dev.slurmloom.disk.Folders.fill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.workspace.FigureWarnings;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.open.Federation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesignFolderTest {
  private static final String LATIN_1_COMMENT = "# caf\u00e9\r\n";

  @TempDir Path root;
  private Path path;
  private DesignFolder folder;
  private Design renamed;

  @BeforeEach
  void openAndRenameASwitch() {
    path = Folders.copyOfSample("campus", root);
    fill(
        path,
        "topology.conf",
        LATIN_1_COMMENT + contents(path).get("topology.conf"),
        "slurmloom.json",
        "{\"formatVersion\":1,\"release\":\"24.11\"}");
    folder = DesignOpener.open(List.of(path)).folder();
    renamed =
        Snapshot.of(folder.saved())
            .apply(TopologyEdits.rename("default", "ib-leaf1", "first"))
            .design();
  }

  @Test
  void savingWritesOnlyWhatChanged() throws IOException {
    Map<String, String> expected = new HashMap<>(contents(path));
    Files.setLastModifiedTime(path.resolve("slurm.conf"), FileTime.fromMillis(0));

    DesignFolder after = folder.save(renamed);

    expected.put("topology.conf", renamed.file("topology.conf").orElseThrow().source().raw());
    assertThat(contents(path)).isEqualTo(expected);
    assertThat(expected.get("topology.conf"))
        .startsWith(LATIN_1_COMMENT)
        .contains("SwitchName=first");
    assertThat(Files.getLastModifiedTime(path.resolve("slurm.conf")).toMillis()).isZero();
    assertThat(after.holds(renamed)).isTrue();
  }

  @Test
  void someoneElsesChangeIsOverwrittenOnlyOnRequest() {
    fill(path, "topology.conf", "theirs");

    assertThat(folder.conflicts(renamed)).containsExactly("topology.conf");
    assertThatThrownBy(() -> folder.save(renamed))
        .isInstanceOf(WriteException.class)
        .hasMessageContaining("someone else");
    assertThat(path.resolve("topology.conf")).hasContent("theirs");
    assertThat(DesignOpener.reread(folder.overwrite(renamed)).saved()).isEqualTo(renamed);
  }

  @Test
  void slurmsLiveFolderIsReadOnly() {
    assertThat(DesignFolder.empty(Path.of("/etc/slurm-llnl")).readOnlyReason())
        .get()
        .asString()
        .contains("live configuration");
    assertThat(folder.readOnlyReason()).isEmpty();
  }

  @Test
  void theCopyOfAPrivateFileIsPrivateAndCanBeEdited(@TempDir Path place) throws IOException {
    Path original = Folders.copyOfSample("campus", place);
    Files.setPosixFilePermissions(
        original.resolve("slurm.conf"), PosixFilePermissions.fromString("r--------"));

    DesignCopies.saveAs(DesignOpener.open(List.of(original)), place.resolve("copy"));

    assertThat(Files.getPosixFilePermissions(place.resolve("copy/slurm.conf")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void aMemberThatIsCopiedIntoAFederationKeepsItsPrivateFilesPrivate(@TempDir Path place)
      throws IOException {
    Path original = Folders.copyOfSample("campus", place);
    Files.setPosixFilePermissions(
        original.resolve("slurm.conf"), PosixFilePermissions.fromString("rw-------"));

    Federation.draft(place.resolve("grid"), "grid").saved().add(original);

    assertThat(Files.getPosixFilePermissions(place.resolve("grid/campus/slurm.conf")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void aNewFederationReplacesNoFileThatHasAppeared(@TempDir Path place) {
    Federation draft = Federation.draft(place, "grid");
    Folders.fill(place, "slurmloom.json", "theirs");

    assertThatThrownBy(draft::saved).hasMessageContaining("changed by someone else");
    assertThat(place.resolve("slurmloom.json")).hasContent("theirs");
  }

  @Test
  void saveAsOpensAgainAsTheSameDesignAndReplacesNoOther() {
    Path copy = root.resolve("new/place");

    DesignCopies.saveAs(renamed, copy);

    assertThat(DesignOpener.open(List.of(copy)).design()).isEqualTo(renamed);
    assertThatThrownBy(() -> DesignCopies.saveAs(folder.saved(), copy))
        .hasMessageContaining("already holds slurm.conf");
  }

  @Test
  void unsavedWorkOutlivesItsProcessAndStillNoticesLaterChanges() {
    Path state = root.resolve("state");
    new CrashRecovery(state).keep(renamed, folder);
    assertThat(new CrashRecovery(state).newestOrphan()).as("a running window's copy").isEmpty();

    new CrashRecovery(state, ProcessHandle.current().pid() + "-1.json").keep(renamed, folder);
    fill(path, "topology.conf", "theirs");
    CrashRecovery.Orphan orphan = new CrashRecovery(state).newestOrphan().orElseThrow();

    assertThat(orphan.document()).isEqualTo(new OpenedDesign(renamed, folder, List.of()));
    assertThat(orphan.document().folder().conflicts(renamed)).containsExactly("topology.conf");
    orphan.discard();
    assertThat(new CrashRecovery(state).newestOrphan()).isEmpty();
  }

  @Test
  void aHeaderThatNamesAManagerIsNoticed() {
    assertThat(FigureWarnings.onManagedFiles(Designs.of("slurm.conf", "# Ansible managed\n")))
        .get()
        .asString()
        .startsWith("Ansible manages slurm.conf");
    assertThat(
            FigureWarnings.onManagedFiles(
                Designs.of("slurm.conf", "# The puppet show's cluster\n")))
        .isEmpty();
  }
}
