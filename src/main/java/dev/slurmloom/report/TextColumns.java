package dev.slurmloom.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A table of text whose first column is set to the left, and the rest to the right. */
final class TextColumns {
  private final List<List<String>> rows = new ArrayList<>();

  void add(String... cells) {
    rows.add(Arrays.stream(cells).map(Terminal::plain).toList());
  }

  String text(String indent) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    StringBuilder out = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int column = 0; column < row.size(); column++) {
        String padding = " ".repeat(widths[column] - row.get(column).length());
        line.append(column == 0 ? row.get(column) + padding : "   " + padding + row.get(column));
      }
      out.append(line.toString().stripTrailing()).append('\n');
    }
    return out.toString();
  }
}
