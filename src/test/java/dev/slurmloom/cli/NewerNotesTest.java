package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A slurmloom.json from a later slurmloom is refused by name, and no command replaces it. */
class NewerNotesTest {
  private static final String NEWER = "{\n  \"formatVersion\": 2,\n  \"shape\": \"unknown\"\n}\n";
  private static final String CONF =
      "ClusterName=demo\nSlurmctldHost=head\nNodeName=n1 RealMemory=1G\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"check", "fix --write"})
  void aCommandRefusesItAndChangesNothing(String command) throws IOException {
    Path conf = Files.writeString(folder.resolve("slurm.conf"), CONF);
    Path notes = Files.writeString(folder.resolve(Notes.FILE_NAME), NEWER);

    Run run = Run.of(Stream.concat(Stream.of(command.split(" ")), Stream.of(folder)).toArray());

    assertThat(run.err()).contains("slurmloom.json:2: format version 2 is newer");
    assertThat(run.status()).isEqualTo(2);
    assertThat(notes).hasContent(NEWER);
    assertThat(conf).hasContent(CONF);
  }

  @Test
  void oneThatArrivesAfterOpeningIsNotOverwrittenEither() throws IOException {
    Files.writeString(folder.resolve("slurm.conf"), CONF);
    OpenedDesign opened = DesignOpener.open(List.of(folder));
    Path notes = Files.writeString(folder.resolve(Notes.FILE_NAME), NEWER);
    Design edited = opened.design().withNotes(old -> old.withRelease(Release.V24_11));

    assertThatThrownBy(() -> opened.folder().overwrite(edited))
        .hasMessageContaining("newer format");
    assertThat(notes).hasContent(NEWER);
  }
}
