package dev.slurmloom.ui.changes;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.save.FileChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rows that show one file's change, its heading first. */
record FileDiff(String path, List<DiffLine> lines, int added, int removed) {
  private static final Pattern HUNK = Pattern.compile("@@ -(\\d+)\\S* \\+(\\d+)");

  static FileDiff of(FileChange change) {
    String state = change.before() == null ? " (new)" : change.after() == null ? " (removed)" : "";
    List<DiffLine> lines = new ArrayList<>();
    lines.add(new DiffLine(DiffLine.Kind.FILE, 0, 0, change.path() + state));
    if (change.isCarried()) {
      lines.add(
          new DiffLine(
              DiffLine.Kind.REMARK,
              0,
              0,
              "Changed. Its lines are not shown, since it may hold a secret"));
      return new FileDiff(change.path(), List.copyOf(lines), 0, 0);
    }
    int before = 1;
    int after = 1;
    for (String raw : change.unified().stream().skip(2).toList()) {
      Matcher hunk = HUNK.matcher(raw);
      if (hunk.lookingAt()) {
        before = Integer.parseInt(hunk.group(1));
        after = Integer.parseInt(hunk.group(2));
        continue;
      }
      String text = Bytes.decode(raw.substring(1, raw.length() - (raw.endsWith("\r") ? 1 : 0)));
      lines.add(
          switch (raw.charAt(0)) {
            case '-' -> new DiffLine(DiffLine.Kind.REMOVED, before++, 0, text);
            case '+' -> new DiffLine(DiffLine.Kind.ADDED, 0, after++, text);
            case ' ' -> new DiffLine(DiffLine.Kind.CONTEXT, before++, after++, text);
            default -> new DiffLine(DiffLine.Kind.REMARK, 0, 0, text.strip());
          });
    }
    markWords(lines);
    return new FileDiff(
        change.path(),
        closeUp(lines),
        count(lines, DiffLine.Kind.ADDED),
        count(lines, DiffLine.Kind.REMOVED));
  }

  /** The lines that are new or altered, as they now read. */
  List<String> addedLines() {
    return lines.stream()
        .filter(line -> line.kind() == DiffLine.Kind.ADDED)
        .map(DiffLine::text)
        .toList();
  }

  /** Keeps one line of context on each side of a change, and says how many are left out. */
  private static List<DiffLine> closeUp(List<DiffLine> lines) {
    IntPredicate isChange =
        i -> i < lines.size() && (lines.get(i).before() == 0) != (lines.get(i).after() == 0);
    List<DiffLine> kept = new ArrayList<>();
    int lastShown = 0;
    for (int i = 0; i < lines.size(); i++) {
      DiffLine line = lines.get(i);
      boolean wanted =
          switch (line.kind()) {
            case FILE, ADDED, REMOVED -> true;
            case CONTEXT -> isChange.test(i - 1) || isChange.test(i + 1);
            case REMARK -> isChange.test(i - 1);
          };
      if (wanted) {
        if (lastShown > 0 && line.before() > lastShown + 1) {
          kept.add(
              new DiffLine(
                  DiffLine.Kind.REMARK,
                  0,
                  0,
                  Words.count(line.before() - lastShown - 1, "unchanged line")));
        }
        kept.add(line);
        lastShown = Math.max(lastShown, line.before());
      }
    }
    return List.copyOf(kept);
  }

  /** Pairs each run of removed lines with the added ones that follow it, in order. */
  private static void markWords(List<DiffLine> lines) {
    Deque<Integer> unpaired = new ArrayDeque<>();
    for (int i = 0; i < lines.size(); i++) {
      DiffLine line = lines.get(i);
      if (line.kind() == DiffLine.Kind.REMOVED) {
        unpaired.add(i);
      } else if (line.kind() == DiffLine.Kind.CONTEXT) {
        unpaired.clear();
      } else if (line.kind() == DiffLine.Kind.ADDED && !unpaired.isEmpty()) {
        int old = unpaired.remove();
        lines.set(i, line.against(lines.get(old)));
        lines.set(old, lines.get(old).against(line));
      }
    }
  }

  private static int count(List<DiffLine> lines, DiffLine.Kind kind) {
    return (int) lines.stream().filter(line -> line.kind() == kind).count();
  }
}
