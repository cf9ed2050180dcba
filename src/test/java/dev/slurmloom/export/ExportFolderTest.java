package dev.slurmloom.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.disk.Interruptions;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.disk.WriteTransaction;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportFolderTest {
  private static final Design PLAIN = Designs.tree("n[1-4]", "SwitchName=leaf Nodes=n[1-4]\n");
  private static final Bundle NEWER = Bundles.of(PLAIN);
  private static final Bundle OLDER =
      Bundles.of(
          Designs.of(
              "slurm.conf",
              Designs.TREE_SETTINGS + "Include more/nodes.conf\n",
              "more/nodes.conf",
              "NodeName=n[1-2]\n",
              "topology.conf",
              "SwitchName=leaf Nodes=n[1-2]\n"));

  @TempDir Path root;

  private Path out() {
    return root.resolve("out");
  }

  private void export(Bundle bundle) {
    export(new ExportFolder(out()), bundle);
  }

  private static void export(ExportFolder folder, Bundle bundle) {
    folder.write(folder.plan(bundle));
  }

  private static Map<String, String> files(Bundle bundle) {
    return bundle.contents().values().stream()
        .collect(Collectors.toMap(SourceText::path, SourceText::raw));
  }

  private void refusedUntouched(Bundle bundle, String reason) throws IOException {
    Map<String, String> before = Folders.contents(root);
    assertThatThrownBy(() -> export(bundle))
        .matches(Failures::isExpected)
        .hasMessageContaining(reason);
    assertThat(Folders.contents(root)).isEqualTo(before);
  }

  @Test
  void replacesAnEarlierExportAndLeavesWhatElseIsThere() throws IOException {
    Files.createDirectory(out());
    export(OLDER);
    Folders.put(out().resolve("more/notes.txt"), "mine");

    export(NEWER);

    Map<String, String> expected = new HashMap<>(files(NEWER));
    expected.put("more/notes.txt", "mine");
    assertThat(Folders.contents(out())).isEqualTo(expected);
  }

  @Test
  void refusesAFolderThatIsNoExport() throws IOException {
    Folders.put(out().resolve("slurm.conf"), "mine");
    refusedUntouched(NEWER, "holds no earlier export");

    Folders.put(out().resolve("manifest.json"), "{\"name\": \"a web app\"}");
    refusedUntouched(NEWER, "not the manifest of an export");
  }

  @Test
  void aFileThatChangesAfterThePlanStopsTheWrite() throws IOException {
    export(OLDER);
    ExportFolder folder = new ExportFolder(out());
    ExportFolder.Plan plan = folder.plan(NEWER);
    Folders.put(out().resolve("slurm.conf"), "edited meanwhile");
    Map<String, String> before = Folders.contents(root);

    assertThatThrownBy(() -> folder.write(plan)).isInstanceOf(WriteException.class);

    assertThat(Folders.contents(root)).isEqualTo(before);
  }

  @Test
  void refusesAFile() throws IOException {
    Folders.put(out(), "mine");
    refusedUntouched(NEWER, "is not a folder");
  }

  @Test
  void neverReplacesAFileThatTheManifestDoesNotList() throws IOException {
    export(NEWER);
    Folders.put(out().resolve("more/nodes.conf"), "mine");
    refusedUntouched(OLDER, "nodes.conf is in the way");
  }

  @Test
  void keepsWhatWasEditedByHandAndSaysSo() throws IOException {
    export(OLDER);
    Folders.put(out().resolve("more/nodes.conf"), "edited");
    Folders.put(out().resolve("topology.conf"), "edited");
    Folders.put(out().resolve("topology.conf.edited"), "edited earlier");
    Folders.put(out().resolve("deploy/inventory.yml"), "my hosts");

    ExportFolder.Plan plan = new ExportFolder(out()).plan(NEWER);
    export(NEWER);

    assertThat(plan.kept()).containsExactly("more/nodes.conf");
    assertThat(plan.edited()).containsOnlyKeys("topology.conf", "deploy/inventory.yml");
    assertThat(Folders.contents(out()))
        .containsAllEntriesOf(files(NEWER))
        .containsEntry("topology.conf.edited", "edited earlier")
        .containsEntry("topology.conf.edited-2", "edited")
        .containsEntry("deploy/inventory.yml.edited", "my hosts");
    assertThat(out().resolve("more/nodes.conf")).hasContent("edited");
  }

  @Test
  void replacesAnExportOfTheFirstFormat() throws IOException {
    Folders.copy(Path.of("src/test/resources/exports/version-1"), out());
    assertThat(new ExportFolder(out()).manifests().firstEntry().getValue().hosts())
        .extracting(Manifest.Entry::name)
        .containsExactly("head", "n1", "n2");

    export(NEWER);

    assertThat(Folders.contents(out())).isEqualTo(files(NEWER));
  }

  @Test
  void refusesANewerFormatByName() throws IOException {
    export(OLDER);
    Folders.replace(out().resolve("manifest.json"), "\"schemaVersion\": 2", "\"schemaVersion\": 3");
    refusedUntouched(NEWER, "manifest.json: schemaVersion 3 is newer");
  }

  /** The manifest, SHA256SUMS and the file all agree; only the path is wrong. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "../other/nodes.conf",
        "ROOT/other/nodes.conf",
        "link/nodes.conf",
        "link.conf",
        "more/../../other/nodes.conf",
        "ROOT/out/same.conf"
      })
  void aManifestRemovesNothingByAPathThatIsNotPlainlyInside(String written) throws IOException {
    export(OLDER);
    Path other = Folders.put(root.resolve("other/nodes.conf"), "NodeName=n[1-2]\n");
    Path same = Files.copy(other, out().resolve("same.conf"));
    Files.createSymbolicLink(out().resolve("link"), other.getParent());
    Files.createSymbolicLink(out().resolve("link.conf"), other);
    for (String file : List.of("manifest.json", "SHA256SUMS")) {
      Folders.replace(
          out().resolve(file),
          "more/nodes.conf",
          written.replace("ROOT", root.toRealPath().toString()));
    }

    export(NEWER);

    assertThat(List.of(other, same, out().resolve("link.conf"))).allMatch(Files::exists);
  }

  @Test
  void aManifestCannotClaimSomeoneElsesFileOrFolder() throws IOException {
    export(OLDER);
    Path mine = Folders.put(out().resolve("notes.txt"), "NodeName=n[1-2]\n");
    Path sibling = root.resolve("sibling");
    export(new ExportFolder(sibling), OLDER);
    Path manifest = out().resolve("manifest.json");
    Folders.replace(manifest, "more/nodes.conf", "notes.txt");
    Folders.replace(
        manifest, "\"deploy\": [", "\"members\": [\"../sibling\"], \"deploy\": [\"notes.txt\",");

    export(NEWER);

    assertThat(mine).exists();
    assertThat(Folders.contents(sibling)).isEqualTo(files(OLDER));
  }

  @ParameterizedTest
  @ValueSource(strings = {"slurm.conf", "deploy", "more"})
  void writesThroughNoLink(String name) throws IOException {
    export(OLDER);
    Files.createSymbolicLink(
        out().resolve(name), Files.move(out().resolve(name), root.resolve("moved")));
    refusedUntouched(OLDER, "is in the way");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void afterAKillAtAnyStepTheFolderIsTheOldExportOrTheNew(boolean overEarlier) throws IOException {
    Map<String, String> old = overEarlier ? files(OLDER) : Map.of();
    Set<Map<String, String>> outcomes = new HashSet<>();
    for (int step = 1; ; step++) {
      Path out = root.resolve("out" + step);
      ExportFolder folder = new ExportFolder(out);
      if (overEarlier) {
        export(folder, OLDER);
      }
      try {
        folder.write(
            folder.plan(NEWER),
            Interruptions.after(
                step,
                out,
                () -> {
                  throw new Interruptions.Killed();
                }));
        break;
      } catch (Interruptions.Killed _) {
        folder.completeEarlierWrite();
        outcomes.add(Folders.contents(out));
        export(folder, NEWER);
        assertThat(Folders.contents(out)).isEqualTo(files(NEWER));
      }
    }
    assertThat(outcomes).isEqualTo(Set.of(old, files(NEWER)));
  }

  @Test
  void aDiskThatFillsUpLeavesTheEarlierExport() throws IOException {
    export(OLDER);
    WriteTransaction filling =
        Interruptions.after(
            3,
            out(),
            () -> {
              throw new WriteException("No space left on device");
            });

    ExportFolder folder = new ExportFolder(out());
    assertThatThrownBy(() -> folder.write(folder.plan(NEWER), filling))
        .isInstanceOf(WriteException.class);

    assertThat(Folders.contents(out())).isEqualTo(files(OLDER));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "deploy"})
  void aReadOnlyFolderIsRefusedBeforeAnythingChanges(String name) throws IOException {
    export(OLDER);
    Path locked =
        Files.setPosixFilePermissions(
            out().resolve(name), PosixFilePermissions.fromString("r-xr-xr-x"));
    Assumptions.assumeFalse(Files.isWritable(locked), "root may write anywhere");
    refusedUntouched(NEWER, "permission denied");
  }
}
