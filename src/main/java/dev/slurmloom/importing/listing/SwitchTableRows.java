package dev.slurmloom.importing.listing;

import static dev.slurmloom.text.Words.quoted;

import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SpreadsheetTable;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rows of a table of node, switch and parent: what its headings and cells mean. */
public final class SwitchTableRows {
  static final Column NODE =
      Column.required("node", "(compute)?(node|host|server)(s|names?|list)?");
  static final Column SWITCH =
      Column.required("switch", "(ib|infiniband)?((leaf|tor|edge)?switch|leaf|tor)(name)?");
  static final Column PARENT =
      Column.optional("parent", "(parent|spine|uplink)s?(switch(es)?)?(name)?\\d{0,2}");
  private static final Column CORE =
      Column.optional("core", "(core|superspine|grandparent)(switch)?(name)?\\d{0,2}");
  private static final List<Column> COLUMNS = List.of(NODE, SWITCH, PARENT, CORE);

  /** A number, a port or a speed. */
  static final Pattern PORT =
      Pattern.compile(
          "(?i)(p|port ?|swp|eth?|ethernet|ib|mlx\\d_)?\\d++([/:.s-]\\d++)*+"
              + "|(\\d++ ?x ?)?(\\d++ ?g[a-z/]*+|[sdqfehnx]dr\\d*+)|yes|no|true|false");

  private static final Pattern LIST_SEPARATOR = Pattern.compile("[;\n]|,(?![^\\[\\]]{0,2000}+])");

  /**
   * A text is empty where the row has none.
   *
   * @param cores the switches above the parents
   */
  record SwitchRow(String node, String leaf, List<String> parents, List<String> cores, Span span) {}

  private SwitchTableRows() {}

  /** By its name, its heading, or the shape of its rows. */
  public static boolean isOne(SourceText source) {
    return source.path().matches("(?i).*\\.[ct]sv")
        || (hasSeparators(source) && (isHeaded(source) || new HeadlessTable(source).isTabular()));
  }

  /** Whether it has headings for a node and its switch. */
  public static boolean isHeaded(SourceText source) {
    return SpreadsheetTable.headed(source, COLUMNS).isPresent();
  }

  /** A quick look that spares most of Slurm's own files the loading of the CSV library. */
  public static boolean hasSeparators(SourceText source) {
    return source.raw().lines().limit(200).anyMatch(line -> line.matches("[^=]*[,;\t|].*"));
  }

  /** Returns sentences on what was assumed or not used. */
  static List<String> read(
      SourceText source, Predicate<String> isPartition, Consumer<SwitchRow> action) {
    Optional<SpreadsheetTable> headed = SpreadsheetTable.headed(source, COLUMNS);
    List<String> notices = new ArrayList<>();
    if (headed.isEmpty()) {
      notices.add(source + ": has no heading row, so it is read as node, switch, parent.");
    }
    notices.addAll(
        headed
            .orElseGet(() -> new HeadlessTable(source).inOrder(isPartition))
            .read(row -> action.accept(row(row))));
    return notices;
  }

  private static SwitchRow row(SpreadsheetTable.Row row) {
    List<String> parents = switches(row, PARENT);
    List<String> cores = switches(row, CORE);
    if (row.headingOf(PARENT).filter(heading -> heading.matches("(?is).*uplink.*")).isPresent()) {
      requireNames(row, PARENT);
    }
    requireNames(row, CORE);
    String node = row.cell(NODE);
    String leaf = row.cell(SWITCH);
    if (!leaf.isEmpty()) {
      requireOneMeaning(node, leaf, row.span());
    }
    if (row.headingOf(PARENT).isEmpty()) {
      return new SwitchRow(node, leaf, cores, List.of(), row.span());
    }
    if (parents.isEmpty() && !cores.isEmpty()) {
      throw new InputException(
          row.span(), "the row names a core switch, but no parent to put under it");
    }
    return new SwitchRow(node, leaf, parents, cores, row.span());
  }

  /** Under Uplink or Core a sheet may as well have ports or counts. */
  private static void requireNames(SpreadsheetTable.Row row, Column column) {
    for (String cell : switches(row, column)) {
      if (PORT.matcher(cell).matches()) {
        throw new InputException(
            row.span(),
            "the heading %s could mean a switch, a port or a count, as it holds %s. Head a column of switches \"parent\", and any other something else."
                .formatted(quoted(row.headingOf(column).orElseThrow()), quoted(cell)));
      }
    }
  }

  private static void requireOneMeaning(String node, String leaf, Span where) {
    if (leaf.contains("\n")) {
      throw new InputException(where, quoted(leaf) + " is several lines; give each switch a row");
    }
    // "n1 n2" is a list, but "node 1" and "n1 mlx5_0" are not.
    if (!node.contains(",")
        && Arrays.stream(node.split("\\s+"))
                .map(word -> word.replaceFirst("[\\d\\[].*", ""))
                .distinct()
                .count()
            > 1) {
      throw new InputException(
          where, quoted(node) + " could be one node or several; part nodes with commas");
    }
  }

  private static List<String> switches(SpreadsheetTable.Row row, Column column) {
    return row.all(column).stream()
        .flatMap(LIST_SEPARATOR::splitAsStream)
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .flatMap(
            name ->
                name.contains("[")
                    ? PrintedFields.expand(name, row.span()).stream()
                    : Stream.of(name))
        .toList();
  }
}
