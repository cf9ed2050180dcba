package dev.slurmloom.importing.sheet;

import dev.slurmloom.syntax.CsvRows.Cells;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the heading rows of a list of cables, and what their columns are. A heading says which end
 * it is about, as A-Port does, or is there twice, once for each end.
 */
public final class CableHeadings {
  /**
   * What the user can say that a heading means. Device and port are for one that is there twice.
   */
  public static final List<String> MEANINGS =
      List.of(
          "ignore",
          "a_device",
          "a_port",
          "b_device",
          "b_port",
          "device",
          "port",
          "gbps",
          "length_m",
          "label",
          "network",
          "a_slot",
          "a_rack",
          "a_unit",
          "b_slot",
          "b_rack",
          "b_unit",
          "slot",
          "rack",
          "unit");

  private static final int EITHER = -1;
  private static final List<Pattern> ENDS =
      Stream.of(
              "sidea|enda|aside|aend|source|src|from|start|local|near|left|a|1",
              "side[bz]|end[bz]|[bz]side|[bz]end|destination|dest|dst|target|to|end|remote|far|peer"
                  + "|neighbou?r|right|b|z|2")
          .map(Pattern::compile)
          .toList();
  private static final Pattern BARE_END =
      Pattern.compile(
          "source|src|from|destination|dest|dst|target|to|(?:side|end)[abz]|[abz](?:side|end)|peer|neighbou?r");
  private static final Pattern OWNED =
      Pattern.compile("(host|node|server|switch|leaf|spine|device)(.+)");
  private static final Pattern TYPE_OF_END = Pattern.compile("termination([ab])type");

  /** One heading by itself. Its owner is the switch in Switch Port. */
  private record Meaning(CableField field, int end, String owner) {}

  private final Map<String, String> given = new HashMap<>();
  private final Map<String, Optional<Meaning>> meanings = new HashMap<>();
  private @Nullable Cells above;
  private String doubt = "";
  private final Set<String> doubted = new HashSet<>();
  private List<Integer> deviceColumns = List.of();
  private List<Integer> typeColumns = List.of();

  /** Takes what the user says that some headings mean. */
  CableHeadings(Map<String, String> given) {
    given.forEach((heading, meaning) -> this.given.put(folded(heading), folded(meaning)));
  }

  /** Why the last heading row could be read in two ways; empty if it cannot. */
  String doubt() {
    return doubt;
  }

  /** Whether the user has to say what a heading of the rows so far is. */
  boolean isOpen(String heading) {
    return !understands(heading) || doubted.contains(heading);
  }

  private boolean understands(String heading) {
    return meaning(heading).isPresent();
  }

  /** Gets each row in turn. Empty unless it heads a column for the device at each end. */
  Map<Column, List<Integer>> places(Cells row) {
    Cells before = above;
    above = row;
    if (!mayBeHeading(row)) {
      return Map.of();
    }
    Cells upper = before == null || isCable(before) ? null : before;
    doubt = "";
    List<String> cells = new ArrayList<>();
    for (int at = 0;
        at < Math.max(row.values().size(), upper == null ? 0 : upper.values().size());
        at++) {
      // A heading that spans both rows is in the upper one.
      boolean spans = row.at(at).isEmpty() && upper != null && !headsDevices(upper.at(at));
      cells.add(spans && upper != null ? upper.at(at) : row.at(at));
    }
    Map<CableField, NavigableMap<Integer, Meaning>> found = new EnumMap<>(CableField.class);
    for (int at = 0; at < cells.size(); at++) {
      int place = at;
      meaningAt(cells, at)
          .ifPresent(
              meaning ->
                  found.computeIfAbsent(meaning.field, _ -> new TreeMap<>()).put(place, meaning));
    }
    List<Integer> devices =
        columnsOfEnds(found.getOrDefault(CableField.DEVICE, new TreeMap<>()), List.of(), cells);
    if (devices.contains(EITHER)) {
      return Map.of();
    }
    Map<Column, List<Integer>> places = new LinkedHashMap<>();
    found.forEach(
        (field, columns) -> {
          List<Integer> ends =
              field.isOfAnEnd()
                  ? columnsOfEnds(columns, field == CableField.DEVICE ? List.of() : devices, cells)
                  : List.of(columns.size() == 1 ? columns.firstKey() : EITHER);
          for (int end = 0; end < ends.size(); end++) {
            if (ends.get(end) != EITHER) {
              places.put(field.column(end), List.of(ends.get(end)));
            }
          }
        });
    // In NetBox a plain Type is that of the cable, and not of an end.
    NavigableMap<Integer, Meaning> types = found.getOrDefault(CableField.TYPE, new TreeMap<>());
    types.keySet().stream()
        .filter(at -> folded(cells.get(at)).equals("type") && !places.containsValue(List.of(at)))
        .findFirst()
        .ifPresent(at -> places.putIfAbsent(CableField.PURPOSE.column(0), List.of(at)));
    typeColumns =
        IntStream.of(0, 1)
            .boxed()
            .flatMap(end -> places.getOrDefault(CableField.TYPE.column(end), List.of()).stream())
            .toList();
    deviceColumns = devices;
    return places;
  }

  /** A row of data may say Host and Switch too: as the types of its ends, or as their names. */
  private boolean mayBeHeading(Cells row) {
    List<String> cells = row.values();
    if (IntStream.range(0, cells.size())
            .filter(at -> !typeColumns.contains(at) && headsDevices(cells.get(at)))
            .count()
        < 2) {
      return false;
    }
    return deviceColumns.isEmpty()
        || cells.stream().filter(this::understands).count()
            > cells.stream()
                .filter(cell -> !understands(cell) && cell.chars().anyMatch(Character::isDigit))
                .count();
  }

  /** The row above a repeated heading is no part of it. */
  private boolean isCable(Cells row) {
    return !deviceColumns.isEmpty()
        && deviceColumns.stream()
            .map(row::at)
            .noneMatch(cell -> cell.isEmpty() || understands(cell));
  }

  private boolean headsDevices(String cell) {
    return meaning(cell).filter(meaning -> meaning.field == CableField.DEVICE).isPresent();
  }

  /** NVIDIA's own example of a P2P sheet has Rack, Name, Name where it means Rack, U, Name. */
  private Optional<Meaning> meaningAt(List<String> cells, int at) {
    boolean slip =
        at > 0
            && at + 1 < cells.size()
            && cells.subList(at - 1, at + 2).stream()
                .map(CableHeadings::folded)
                .toList()
                .equals(List.of("rack", "name", "name"));
    return meaning(slip ? "U" : cells.get(at));
  }

  /** The column of one field for each end, or {@link #EITHER} where it has none. */
  private List<Integer> columnsOfEnds(
      NavigableMap<Integer, Meaning> columns, List<Integer> devices, List<String> cells) {
    List<Integer> ends = new ArrayList<>(List.of(EITHER, EITHER));
    List<Integer> loose = new ArrayList<>();
    columns.forEach(
        (at, meaning) -> {
          int end = meaning.end == EITHER ? ownersEnd(meaning.owner, devices, cells) : meaning.end;
          if (end == EITHER) {
            loose.add(at);
          } else if (ends.get(end) == EITHER) {
            ends.set(end, at);
          } else if (meaning.field == CableField.DEVICE || meaning.field == CableField.PORT) {
            doubt(cells, List.of(ends.get(end), at), meaning.field.column(end).name());
          }
        });
    if (loose.isEmpty() || !ends.contains(EITHER)) {
      return ends;
    }
    CableField field = columns.firstEntry().getValue().field;
    int left = devices.isEmpty() || devices.get(0) < devices.get(1) ? 0 : 1;
    int free = Collections.frequency(ends, EITHER);
    if (loose.size() == free && (free == 2 || field != CableField.TYPE)) {
      loose.forEach(at -> ends.set(ends.get(left) == EITHER ? left : 1 - left, at));
    } else if (loose.size() < free && !devices.isEmpty() && field != CableField.TYPE) {
      boolean isOfLeft = loose.getFirst() < devices.get(1 - left);
      if (isOfLeft || field == CableField.PORT) {
        ends.set(isOfLeft ? left : 1 - left, loose.getFirst());
      }
    } else if (loose.size() > free && field == CableField.PORT) {
      doubt(cells, loose, "port");
    }
    return ends;
  }

  private static int ownersEnd(String owner, List<Integer> devices, List<String> cells) {
    List<Integer> owners =
        IntStream.range(0, devices.size())
            .filter(
                end -> !owner.isEmpty() && folded(cells.get(devices.get(end))).startsWith(owner))
            .boxed()
            .toList();
    return owners.size() == 1 ? owners.getFirst() : EITHER;
  }

  private void doubt(List<String> cells, List<Integer> places, String column) {
    places.forEach(at -> doubted.add(cells.get(at)));
    doubt =
        "the headings %s could each be the %s column. Say which is not, as in --column 'HEADING=ignore'"
            .formatted(
                places.stream()
                    .map(at -> Words.quoted(cells.get(at)))
                    .collect(Collectors.joining(", ")),
                column);
  }

  private Optional<Meaning> meaning(String cell) {
    // Most cells are data, such as gpu017.
    if (cell.length() > 80
        || (given.isEmpty() && cell.chars().filter(Character::isDigit).count() > 1)) {
      return Optional.empty();
    }
    return meanings.computeIfAbsent(
        cell, _ -> parse(given.getOrDefault(folded(cell), folded(cell)), cell));
  }

  private static Optional<Meaning> parse(String words, String cell) {
    Optional<Meaning> whole = CableField.headed(words).map(field -> new Meaning(field, EITHER, ""));
    if (whole.isPresent()) {
      return whole;
    }
    if (BARE_END.matcher(words).matches()) {
      return ofEnd(words, "device");
    }
    Matcher type = TYPE_OF_END.matcher(words);
    if (type.matches()) {
      return ofEnd(type.group(1), "type");
    }
    if (words.matches("side[ab]name")) {
      return ofEnd(words.substring(0, 5), "port");
    }
    // Node 1 may be a heading, but node1, leaf2 and host-a are names.
    boolean couldBeName =
        cell.matches(
            "(?i)(?:node|host|server|switch|leaf|spine|system)[-_]?[12abz]|(?:leaf|spine) .");
    for (int cut = 1; cut < words.length() && !couldBeName; cut++) {
      String head = words.substring(0, cut);
      String tail = words.substring(cut);
      Optional<Meaning> sided = ofEnd(head, tail).or(() -> ofEnd(tail, head));
      if (sided.isPresent()) {
        return sided;
      }
    }
    Matcher owned = OWNED.matcher(words);
    return owned.matches()
        ? CableField.headed(owned.group(2))
            .filter(field -> field.isOfAnEnd() && field != CableField.DEVICE)
            .map(field -> new Meaning(field, EITHER, owned.group(1)))
        : Optional.empty();
  }

  private static Optional<Meaning> ofEnd(String end, String words) {
    return IntStream.range(0, 2)
        .filter(at -> ENDS.get(at).matcher(end).matches())
        .boxed()
        .flatMap(
            at ->
                CableField.headed(words)
                    .or(
                        () ->
                            CableField.headed(
                                words.replaceFirst("^(?:device|switch|host|node)", "")))
                    .filter(CableField::isOfAnEnd)
                    .map(field -> new Meaning(field, at, ""))
                    .stream())
        .findFirst();
  }

  /** UFM starts its heading row with #Fields:. */
  static String folded(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("^#fields:|[^\\p{L}\\p{N}]", "");
  }
}
