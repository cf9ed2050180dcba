package dev.slurmloom.rules.versions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cli.Run;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.text.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class IgnoredNotesKeyTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "Release": "24.11"                          | 3:1  | "Release" must be spelt "release" [ignored-notes-key]
          "filesOnEveryHost": "true"                  | 3:1  | "filesOnEveryHost" must be true or false, without quotes
          "targetDirectory": ["/opt"]                 | 3:1  | "targetDirectory" must be text in quotes
          "accepted": []                              | 3:1  | "accepted" must be an object in braces
          "accepted": {"r": {"k": {~"Reason": "x"}}}  | 4:1  | "accepted.r.k.Reason" must be spelt "reason"
          "topologies": {"é": {~ "fabrickinds": {}}}  | 4:2  | "topologies.é.fabrickinds" must be spelt "fabricKinds"
          "topologies": {"t": {"places": {~"a": 1}}}  | 4:1  | "topologies.t.places.a" must be two whole numbers
          "imported": {"filtered": {~"a": "port 1"}}  | 4:1  | "imported.filtered.a" must be a list of texts
          "versions": {~"slurmdbd": 25.05}            | 4:1  | "versions.slurmdbd" must be text in quotes [unreadable-versions]
          "loginHosts": null                          | 3:1  | "loginHosts" must be text in quotes [unreadable-versions]
          """)
  void namesFileLineAndCauseAndKeepsTheEntry(String entry, String place, String message)
      throws IOException {
    String json =
        "{\"formatVersion\": 1,\n\"site\": {\"Release\": 1},\n" + entry.replace('~', '\n') + "}";
    Files.writeString(folder.resolve("slurm.conf"), "ClusterName=a\nSlurmctldHost=b\n");
    Files.writeString(folder.resolve(Notes.FILE_NAME), "\uFEFF" + json);

    assertThat(Run.of("check", folder, "--slurm", "24.11").out())
        .contains("slurmloom.json:" + place + ": warning: In slurmloom.json, " + message)
        .containsOnlyOnce("In slurmloom.json");
    assertThat(JsonMapper.shared().readTree(NotesFormat.write(read(json)).text()))
        .isEqualTo(JsonMapper.shared().readTree(json));
  }

  @Test
  void settingTheKeyEndsTheFinding() {
    Notes notes = read("{\"formatVersion\": 1, \"loginHosts\": 5}");

    assertThat(notes.ignoredKeys()).hasSize(1);
    assertThat(notes.withLoginHosts("login1").ignoredKeys()).isEmpty();
  }

  @Test
  void aFederationInTheWrongLetterCaseIsRefusedWithThatCause() throws IOException {
    Files.writeString(
        folder.resolve(Notes.FILE_NAME),
        "{\"formatVersion\": 1, \"Federation\": {\"name\": \"f\", \"members\": []}}");

    assertThat(Run.of("check", folder).err())
        .contains("\"Federation\" must be spelt \"federation\"");
  }

  @Test
  void aFederationsOwnFileIsCheckedToo() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("a")).resolve("slurm.conf"),
        "ClusterName=a\nSlurmctldHost=b\n");
    Files.writeString(
        folder.resolve(Notes.FILE_NAME),
        """
        {"formatVersion": 1, "federation": {"name": "f", "members": ["a"]},
         "Versions": {"slurmdbd": "25.05"}}
        """);

    assertThat(Run.of("check", folder, "--slurm", "24.11").out())
        .contains("In the federation's slurmloom.json:2, \"Versions\" must be spelt \"versions\"");
  }

  private static Notes read(String json) {
    return NotesFormat.read(SourceText.ofText(Notes.FILE_NAME, json));
  }
}
