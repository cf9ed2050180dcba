package dev.slurmloom.ui.changes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.workspace.save.FileChange;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FileDiffTest {
  @Test
  void numbersLinesAndCountsThoseLeftOut() {
    String before =
        IntStream.rangeClosed(1, 20).mapToObj(n -> "line" + n + "\n").collect(Collectors.joining());
    FileDiff diff =
        FileDiff.of(
            new FileChange(
                "a.conf", before, before.replace("line1\n", "").replace("line15\n", "new\n")));

    assertThat(diff.lines())
        .map(line -> line.kind() + " " + line.before() + " " + line.after() + " " + line.text())
        .containsExactly(
            "FILE 0 0 a.conf",
            "REMOVED 1 0 line1",
            "CONTEXT 2 1 line2",
            "REMARK 0 0 11 unchanged lines",
            "CONTEXT 14 13 line14",
            "REMOVED 15 0 line15",
            "ADDED 0 14 new",
            "CONTEXT 16 15 line16");
  }

  @Test
  void theLinesForATemplateLeaveTheCablesOut() {
    assertThat(
            ChangedLines.of(
                    List.of(
                        new FileChange("slurm.conf", "", "X=1\n"),
                        new FileChange("fabric/cables.csv", "", "ib,n1,1,s,1\n")))
                .text())
        .isEqualTo("X=1\n");
  }

  @Test
  void marksTheWordsThatDiffer() {
    FileDiff diff =
        FileDiff.of(new FileChange("a.conf", "Nodes=n[1-16] X=1\r\n", "Nodes=n[1-18] X=1\r\n"));

    assertThat(diff.lines().subList(1, 3))
        .map(line -> line.text().substring(line.from(), line.to()))
        .containsExactly("16", "18");
    assertThat(diff.addedLines()).containsExactly("Nodes=n[1-18] X=1");
  }

  @Test
  void showsNewEmptyAndUnendedFiles() {
    assertThat(FileDiff.of(new FileChange("a", null, "")).lines())
        .map(DiffLine::text)
        .containsExactly("a (new)");
    assertThat(FileDiff.of(new FileChange("a", "-- x\n\n", null)).lines())
        .map(DiffLine::text)
        .containsExactly("a (removed)", "-- x", "");
    assertThat(FileDiff.of(new FileChange("a", null, Bytes.encode("é"))).lines())
        .map(DiffLine::text)
        .containsExactly("a (new)", "é", "No newline at end of file");
  }

  @Test
  void copiedLinesNameTheirFilesAndOwnUpToRemovals() {
    ChangedLines lines =
        ChangedLines.of(
            List.of(
                new FileChange("slurm.conf", "a\n", "a\nb\n"),
                new FileChange(Notes.FILE_NAME, null, "{}\n"),
                new FileChange("topology.conf", "x\ny\n", "z\n")));

    assertThat(lines.text()).isEqualTo("# slurm.conf\nb\n# topology.conf\nz\n");
    assertThat(lines.sentence())
        .isEqualTo("Copied 2 changed lines. Only a patch can carry the 1 removed line.");
  }
}
