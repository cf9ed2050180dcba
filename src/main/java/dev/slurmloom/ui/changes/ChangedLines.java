package dev.slurmloom.ui.changes;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.syntax.SecretScanner;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.save.FileChange;
import java.util.List;
import java.util.stream.Stream;

/**
 * The new and altered lines of Slurm's files, to paste into the template that they are made from.
 *
 * @param text where there are several files, each under a comment that names it
 * @param lost how many lines were removed and not replaced; pasting cannot remove a line
 * @param secret how many lines are left out because they hold a secret
 * @param carried the changed files whose lines are never shown
 */
record ChangedLines(String text, int count, int lost, int secret, List<String> carried) {
  static ChangedLines of(List<FileChange> changes) {
    List<FileDiff> files =
        changes.stream()
            .filter(change -> !change.path().equals(Notes.FILE_NAME) && !change.isCarried())
            .filter(change -> !isFabricTable(change.path()))
            .map(FileDiff::of)
            .toList();
    StringBuilder text = new StringBuilder();
    int secret = 0;
    for (FileDiff file : files) {
      if (files.size() > 1 && file.added() > 0) {
        text.append("# ").append(file.path()).append('\n');
      }
      for (String line : file.addedLines()) {
        // Pasted, the mask would become the password.
        if (isMasked(line)) {
          secret++;
        } else {
          text.append(line).append('\n');
        }
      }
    }
    return new ChangedLines(
        text.toString(),
        files.stream().mapToInt(FileDiff::added).sum() - secret,
        files.stream().mapToInt(file -> Math.max(0, file.removed() - file.added())).sum(),
        secret,
        changes.stream().filter(FileChange::isCarried).map(FileChange::path).toList());
  }

  static boolean isFabricTable(String path) {
    return Stream.of(FileRole.values())
        .anyMatch(role -> role.isFabricTable() && role.fileName().equals(path));
  }

  private static boolean isMasked(String line) {
    return line.contains(SecretScanner.MASK) && !line.matches("[#*\\s]{4,}.*");
  }

  String sentence() {
    String copied =
        count + secret == 0 && carried.isEmpty()
            ? "No line of Slurm's files is new or altered."
            : "Copied "
                + Words.count(count, "changed line")
                + (secret == 0
                    ? "."
                    : ", but not " + Words.count(secret, "line") + " with a secret.");
    if (!carried.isEmpty()) {
      copied +=
          " Nothing is copied of "
              + Words.brief(String.join(", ", carried))
              + ", which may hold a secret.";
    }
    return lost == 0
        ? copied
        : copied + " Only a patch can carry the " + Words.count(lost, "removed line") + ".";
  }
}
