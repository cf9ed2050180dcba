package dev.slurmloom.change.jobs;

import dev.slurmloom.text.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** sacct without -P: a line of dashes gives the widths, and a cut value ends in a plus. */
final class RuledColumns implements JobColumns {
  private record Column(JobField field, int start, int end) {}

  private final List<Column> columns = new ArrayList<>();

  RuledColumns(String header, String rule) {
    Matcher dashes = Pattern.compile("-+").matcher(rule);
    while (dashes.find()) {
      JobField.headed(cell(header, dashes.start(), dashes.end()))
          .ifPresent(field -> columns.add(new Column(field, dashes.start(), dashes.end())));
    }
  }

  @Override
  public void fill(JobRow row, String line) {
    // Widths count bytes.
    String raw = Bytes.encode(line);
    for (Column column : columns) {
      String value = cell(raw, column.start, column.end);
      boolean cut = value.length() == column.end - column.start && value.endsWith("+");
      if (!cell(raw, column.end, column.end + 1).isEmpty()
          || (column.start > 0 && !cell(raw, column.start - 1, column.start).isEmpty())
          || raw.length() <= column.start) {
        row.put(column.field, "", true);
      } else if (cut && column.field != JobField.ID) {
        row.put(column.field, Bytes.decode(value.substring(0, value.length() - 1)), true);
      } else {
        row.put(column.field, Bytes.decode(value), false);
      }
    }
  }

  private static String cell(String line, int start, int end) {
    return line.substring(Math.min(start, line.length()), Math.min(end, line.length())).strip();
  }
}
