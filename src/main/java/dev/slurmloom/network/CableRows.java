package dev.slurmloom.network;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** cables.csv as read. After an edit, only the lines that are new are read. */
final class CableRows {
  static final CableRows NONE = new CableRows(new SourceText("", ""), FabricTable.empty(), false);

  /** How far past removed lines an old one is looked for. One that is not found is read again. */
  private static final int LOOK_AHEAD = 1 << 14;

  private final SourceText source;
  private final FabricTable<Cable> table;

  /** Whether it is known that no row has several lines. */
  private final boolean plain;

  private CableRows(SourceText source, FabricTable<Cable> table, boolean plain) {
    this.source = source;
    this.table = table;
    this.plain = plain;
  }

  FabricTable<Cable> table() {
    return table;
  }

  /** The rows of a design's file, which may be a later state of this one. */
  CableRows after(Design design) {
    SourceText now = design.file(FileRole.CABLES).map(DesignFile::source).orElse(null);
    if (now == null || now.equals(source)) {
      return now == null ? NONE : this;
    }
    return reread(now).orElseGet(() -> new CableRows(now, CableTable.read(now), false));
  }

  /** Keeps the cables of unchanged lines and reads the others. Empty if all must be read again. */
  private Optional<CableRows> reread(SourceText now) {
    if (!table.faults().isEmpty() || table.headings().size() != 1) {
      return Optional.empty();
    }
    int heading = table.headings().firstKey();
    String old = source.raw();
    String raw = now.raw();
    int at = source.lineStart(heading + 1);
    if (!old.startsWith("\n", at - 1)
        || !raw.regionMatches(0, old, 0, at)
        || now.lineAt(raw.length()) > Limits.CABLES
        || !(plain || hasRowsOfOneLine(source))) {
      return Optional.empty();
    }
    StringBuilder fresh = new StringBuilder(raw.substring(0, at));
    List<Integer> freshLines = new ArrayList<>();
    List<Cable> rows = new ArrayList<>(table.rows().size() + 16);
    int from = at;
    int oldLine = heading + 1;
    int row = 0;
    for (int line = heading + 1; at < raw.length(); line++) {
      int end = raw.indexOf('\n', at) + 1;
      if (end > 0 && !old.regionMatches(from, raw, at, end - at)) {
        int found =
            old.indexOf(
                "\n" + raw.substring(at, end), from, Math.min(old.length(), from + LOOK_AHEAD));
        if (found >= 0) {
          from = found + 1;
          oldLine = source.lineAt(from);
        }
      }
      if (end > 0 && old.regionMatches(from, raw, at, end - at)) {
        while (row < table.rows().size() && table.rows().get(row).line() < oldLine) {
          row++;
        }
        if (row < table.rows().size() && table.rows().get(row).line() == oldLine) {
          rows.add(oldLine == line ? table.rows().get(row) : table.rows().get(row).onLine(line));
        }
        from += end - at;
        oldLine++;
      } else {
        end = end > 0 ? end : raw.length();
        fresh.append(raw, at, end);
        freshLines.add(line);
      }
      at = end;
    }
    SourceText changed = new SourceText(now.path(), fresh.toString());
    FabricTable<Cable> read = CableTable.read(changed);
    if (!read.faults().isEmpty()
        || !read.headings().equals(table.headings())
        || read.separator() != table.separator()
        || !hasRowsOfOneLine(changed)) {
      return Optional.empty();
    }
    read.rows()
        .forEach(cable -> rows.add(cable.onLine(freshLines.get(cable.line() - heading - 1))));
    rows.sort(Comparator.comparingInt(Cable::line));
    return Optional.of(
        new CableRows(
            now,
            new FabricTable<>(
                Collections.unmodifiableList(rows),
                List.of(),
                table.separator(),
                table.headings(),
                true),
            true));
  }

  /** No quoted cell runs on past its line, and no line ends in anything but a line feed. */
  private boolean hasRowsOfOneLine(SourceText text) {
    String raw = text.raw();
    String separator = "\\x%02x".formatted((int) table.separator());
    String cell = "(?:\"(?:[^\"\\n]++|\"\")*+\"|[^\"\\n" + separator + "]*+)";
    Matcher row = Pattern.compile(cell + "(?:" + separator + cell + ")*+\\r?").matcher(raw);
    for (int at = raw.indexOf('"'); at >= 0; at = raw.indexOf('"', at)) {
      int start = raw.lastIndexOf('\n', at) + 1;
      at = raw.indexOf('\n', at) < 0 ? raw.length() : raw.indexOf('\n', at);
      if (!row.region(start, at).matches()) {
        return false;
      }
    }
    return !text.hasLoneReturn() && raw.indexOf('\0') < 0;
  }
}
