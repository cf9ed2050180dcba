package dev.slurmloom.ui.changes;

import dev.slurmloom.cluster.Words;
import dev.slurmloom.design.Notes;
import dev.slurmloom.workspace.FileChange;
import java.util.List;

/**
 * The new and altered lines of Slurm's files, to paste into the template that they are made from.
 *
 * @param text where there are several files, each under a comment that names it
 * @param lost by how many lines the files that shrink do so, which a paste cannot carry
 */
record ChangedLines(String text, int count, int lost) {
  static ChangedLines of(List<FileChange> changes) {
    List<FileDiff> files =
        changes.stream()
            .filter(change -> !change.path().equals(Notes.FILE_NAME))
            .map(FileDiff::of)
            .toList();
    StringBuilder text = new StringBuilder();
    for (FileDiff file : files) {
      if (files.size() > 1 && file.added() > 0) {
        text.append("# ").append(file.path()).append('\n');
      }
      file.addedLines().forEach(line -> text.append(line).append('\n'));
    }
    return new ChangedLines(
        text.toString(),
        files.stream().mapToInt(FileDiff::added).sum(),
        files.stream().mapToInt(file -> Math.max(0, file.removed() - file.added())).sum());
  }

  String sentence() {
    String copied =
        count == 0
            ? "No line of Slurm's files is new or altered."
            : "Copied " + Words.count(count, "changed line") + ".";
    return lost == 0
        ? copied
        : copied + " Only a patch can carry the " + Words.count(lost, "removed line") + ".";
  }
}
