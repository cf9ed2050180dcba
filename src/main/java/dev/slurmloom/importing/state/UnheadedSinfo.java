package dev.slurmloom.importing.state;

import dev.slurmloom.cluster.state.NodeCondition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the columns of {@code sinfo -h} by what they hold. */
final class UnheadedSinfo {
  private static final int SAMPLE = 2000;
  private static final Set<String> AVAILABILITY =
      Set.of("up", "down", "drain", "inact", "inactive");
  private static final Pattern REASON_ROW =
      Pattern.compile(
          "\\S \\s*+\\S++ ++(?:\\d{4}-\\d\\d-\\d\\dT[\\d:]++|Unknown) ++(\\S++"
              + " ++)?[^\\s\\d]\\S*+\\s*+$");

  private final List<List<String>> rows;
  private final SinfoField[] fields;

  private UnheadedSinfo(List<List<String>> rows) {
    this.rows = rows;
    fields = new SinfoField[rows.getFirst().size()];
    Arrays.fill(fields, SinfoField.OTHER);
  }

  static Optional<SinfoLayout> layout(List<String> lines, Predicate<String> isNode) {
    List<String> sample = lines.stream().limit(SAMPLE).toList();
    return ofReasons(sample)
        .or(
            () ->
                "|\t; ,:"
                    .chars()
                    .mapToObj(separator -> with((char) separator, sample, isNode))
                    .flatMap(Optional::stream)
                    .findFirst());
  }

  /** {@code sinfo -R}, where a reason of several words comes first. */
  private static Optional<SinfoLayout> ofReasons(List<String> lines) {
    List<MatchResult> rows =
        lines.stream()
            .filter(line -> line.length() < 1000)
            .flatMap(line -> REASON_ROW.matcher(line).results().limit(1))
            .toList();
    if (rows.size() * 2 <= lines.size()) {
      return Optional.empty();
    }
    boolean stated = rows.getFirst().group(1) != null;
    return Optional.of(
        new SinfoLayout(
            Stream.of(
                    SinfoField.REASON,
                    SinfoField.OTHER,
                    SinfoField.TIME,
                    SinfoField.STATE,
                    SinfoField.NODES)
                .filter(field -> stated || field != SinfoField.STATE)
                .map(SinfoLayout.Column::unheaded)
                .toList(),
            ' '));
  }

  /** Goes by the rows of one length: the commonest, unless a shorter one also makes sense. */
  private static Optional<SinfoLayout> with(
      char separator, List<String> lines, Predicate<String> isNode) {
    SortedMap<Integer, List<List<String>>> byLength =
        lines.stream()
            .map(
                line ->
                    SinfoLayout.cells(line, separator).stream()
                        .map(SinfoLayout.Cell::text)
                        .toList())
            .filter(row -> row.size() > 1 && row.size() < 100)
            .collect(Collectors.groupingBy(List::size, TreeMap::new, Collectors.toList()));
    int most = byLength.values().stream().mapToInt(List::size).max().orElse(0);
    return byLength.values().stream()
        .filter(rows -> rows.size() * 10 >= most)
        .flatMap(rows -> new UnheadedSinfo(rows).guess(separator, isNode).stream())
        .findFirst();
  }

  private Optional<SinfoLayout> guess(char separator, Predicate<String> isNode) {
    int avail =
        fields.length > 3
                && mostly(1, AVAILABILITY::contains)
                && mostly(2, text -> text.matches("infinite|[\\d:-]*:\\d*"))
            ? 1
            : -1;
    if (avail > 0) {
      fields[0] = SinfoField.PARTITION;
      fields[avail] = SinfoField.AVAIL;
    }
    int state =
        best(at -> mostly(at, text -> StateWords.read(text).isPresent()) ? distinct(at) : 0);
    if (state < 0) {
      return Optional.empty();
    }
    fields[state] = SinfoField.STATE;
    int nodes =
        best(
            at ->
                column(at)
                    .distinct()
                    .flatMap(text -> PrintedHosts.read(text).stream())
                    .flatMap(hosts -> hosts.names().stream().limit(SAMPLE))
                    .filter(isNode)
                    .count());
    if (nodes < 0 && fields.length - (rows.getFirst().getLast().isEmpty() ? 1 : 0) == 2) {
      nodes = best(at -> mostly(at, text -> PrintedHosts.read(text).isPresent()) ? 1 : 0);
    }
    if (nodes < 0) {
      return Optional.empty();
    }
    fields[nodes] = SinfoField.NODES;
    int reason = best(at -> isReason(at, state) ? at + 1 : 0);
    if (reason >= 0) {
      fields[reason] = SinfoField.REASON;
    } else if (avail > 0
        && state > 0
        && nodes == state + 1
        && mostly(state - 1, text -> text.matches("\\d+"))) {
      fields[state - 1] = SinfoField.COUNT;
    }
    List<SinfoField> all = new ArrayList<>(List.of(fields));
    if (separator != ' '
        && all.getLast() == SinfoField.OTHER
        && mostly(fields.length - 1, String::isEmpty)) {
      all.removeLast();
    }
    return Optional.of(
        new SinfoLayout(all.stream().map(SinfoLayout.Column::unheaded).toList(), separator));
  }

  /**
   * A node that is in service has the reason "none". With no such node, the last column may be it.
   */
  private boolean isReason(int at, int state) {
    List<String> ofSound =
        rows.stream()
            .filter(
                row ->
                    StateWords.read(row.get(state))
                        .filter(all -> all.stream().allMatch(NodeCondition::isInService))
                        .isPresent())
            .map(row -> row.get(at))
            .toList();
    return ofSound.isEmpty()
        ? !mostly(at, text -> text.matches("[\\d:/-]*|infinite")) && at > state
        : ofSound.contains("none");
  }

  /** The column not yet taken with the highest score above 0, or -1. */
  private int best(IntToLongFunction score) {
    int best = -1;
    long highest = 0;
    for (int at = 0; at < fields.length; at++) {
      long here = fields[at] == SinfoField.OTHER ? score.applyAsLong(at) : 0;
      if (here > highest) {
        best = at;
        highest = here;
      }
    }
    return best;
  }

  /** Scores a column as that of states, by its different words. One with "up" is availability. */
  private long distinct(int at) {
    return column(at).anyMatch("up"::equals)
        ? 0
        : column(at).distinct().mapToLong(text -> AVAILABILITY.contains(text) ? 1 : 2).sum();
  }

  private boolean mostly(int at, Predicate<String> test) {
    return column(at).filter(test).count() * 2 > rows.size();
  }

  private Stream<String> column(int at) {
    return rows.stream().map(row -> row.get(at));
  }
}
