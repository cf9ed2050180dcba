package dev.slurmloom.design.notes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotesFormatTest {
  @Test
  void readsEverythingThatVersionOneHoldsAndWritesTheSameBytes() throws IOException {
    String fixture = Files.readString(Path.of("src/test/resources/formats/slurmloom-1.json"));
    Notes notes = read(fixture);
    TopologyNotes topology = notes.topology("default");

    assertThat(notes.release()).contains(Release.V24_11);
    assertThat(topology.positions()).containsExactly(Map.entry("leaf1", new Position(120, -40)));
    assertThat(topology.fabricKind("core")).contains("InfiniBand");
    assertThat(topology.drafts()).containsExactly(Map.entry("leaf9", List.of("core")));
    assertThat(NotesFormat.write(notes).text()).isEqualTo(fixture);
  }

  @Test
  void writesTheVersionFirstThenOneFactALineInKeyOrder() {
    assertThat(
            NotesFormat.write(
                    read("{\"release\":\"24.11\",\"a\":{\"z\":1,\"b\":[2,1]},\"formatVersion\":1}"))
                .text())
        .isEqualTo(
            """
            {
              "formatVersion": 1,
              "a": {
                "b": [
                  2,
                  1
                ],
                "z": 1
              },
              "release": "24.11"
            }
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"null", "true", "1.10", "123456789012345678901234567890", "\"é\\n\"", "{}", "[]"})
  void keepsUnknownKeysThroughAnEdit(String value) {
    Notes notes =
        read(
            "{\"formatVersion\": 1, \"mine\": "
                + value
                + ", \"topologies\": {\"t\": {\"also\": "
                + value
                + "}}}");
    Notes edited =
        notes
            .withRelease(Release.V26_05)
            .withTopology("t", topology -> topology.withFabricKind("s", "x").without(Set.of("s")));

    assertThat(NotesFormat.write(edited).text())
        .contains("\"mine\": " + value + ",\n", "\"also\": " + value + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {~"formatVersion": 2}                    | slurmloom.json:2: format version 2 is newer
          {}                                       | slurmloom.json:1: needs "formatVersion": 1
          {"formatVersion": "1"}                   | slurmloom.json:1: needs "formatVersion": 1, a number without quotes
          {"formatVersion": 1.0}                   | slurmloom.json:1: needs "formatVersion": 1, a whole number
          {"FormatVersion": 1}                     | slurmloom.json:1: needs "formatVersion": 1; "FormatVersion" has another letter case
          []                                       | slurmloom.json:1: must hold one JSON object
          null                                     | slurmloom.json:1: holds only null
          {"formatVersion": 1,~"release": 24.11}   | slurmloom.json:2: "release" must be a Slurm release in quotes
          {"formatVersion": 1,~~<<<<<<< HEAD       | slurmloom.json:3: cannot be read as JSON
          {"formatVersion": 1}~{"a": 1}            | slurmloom.json:2: cannot be read as JSON
          {"formatVersion": 1,"a": 1,~"a": 2}      | slurmloom.json:2: cannot be read as JSON
          """)
  void refusesWhatItCouldNotWriteBack(String json, String message) {
    assertThatThrownBy(() -> read(json.replace('~', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", "// mine\n{}", "# mine\n{}", "{\"a\": NaN}", "{\"a\": +1}", "{\"a\": 01}",
            "{\"a\": .5}",
        "{'a': 1}", "{\"a\": 1,}", "{\"a\": [1}", "{\"a\": 1", "{} {}", "{}}", "{\"a\": \"\t\"}",
        "{\"a\": \"C:\\x\"}", "{\"a\": True}", "\u001e{}"
      })
  void saysWhatIsWrongWithoutTheLibrarysAdviceToProgrammers(String json) {
    assertThatThrownBy(() -> read(json))
        .hasMessageContaining("cannot be read as JSON: ")
        .message()
        .doesNotContain("`", "Feature", "Source");
  }

  @Test
  void readsAFileThatWindowsSaved() {
    assertThat(
            read("\uFEFF{\r\n\"formatVersion\": 1,\r\n\"release\": \"23.11.4\"\r\n}\r\n").release())
        .contains(Release.V23_11);
  }

  @Property(seed = "1")
  void theOrderOfEditsLeavesNoTrace(@ForAll Random random) {
    List<Integer> units = new ArrayList<>(IntStream.range(0, 12).boxed().toList());
    SourceText inOrder = NotesFormat.write(placed(units));
    Collections.shuffle(units, random);

    assertThat(NotesFormat.write(placed(units))).isEqualTo(inOrder);
    assertThat(NotesFormat.read(inOrder)).isEqualTo(placed(units));
  }

  private static Notes placed(List<Integer> units) {
    Notes notes = Notes.EMPTY;
    for (int unit : units) {
      notes =
          notes.withTopology(
              "t" + unit % 3,
              topology -> topology.withPositions(Map.of("s" + unit, new Position(unit, -unit))));
    }
    return notes;
  }

  private static Notes read(String json) {
    return NotesFormat.read(SourceText.ofText(Notes.FILE_NAME, json));
  }
}
