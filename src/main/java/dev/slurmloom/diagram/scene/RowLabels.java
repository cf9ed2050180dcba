package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.hostlist.Hostlist;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Ever shorter ways to name the devices of a row, each of which still tells them all apart:
 * IS5600-1-S02, then 1-S02, then 02.
 */
public final class RowLabels {
  private static final int LONGEST_LIST = 50;

  /**
   * @param longest the name that needs the most room
   */
  private record Wording(List<String> names, String longest) {}

  private final List<Wording> wordings = new ArrayList<>();

  private final String hostlist;

  /**
   * @param also another name for each, or none
   */
  public RowLabels(List<String> names, List<String> also) {
    List<String> differing = differing(names, true);
    String folded = Hostlist.fold(names);
    hostlist =
        folded.length() <= LONGEST_LIST || names.size() < 2
            ? folded
            : names.getFirst() + " … " + differing.getLast();
    for (List<String> wording :
        List.of(
            names,
            also,
            differing,
            differing(names, false),
            guidEnds(names),
            differing.stream().map(TextStyle::numbering).toList())) {
      if (Set.copyOf(wording).size() == names.size() && !wording.contains("")) {
        wordings.add(
            new Wording(
                wording,
                wording.stream()
                    .max(Comparator.comparingDouble(TextStyle.bold(12)::width))
                    .orElse("")));
      }
    }
  }

  public String hostlist() {
    return hostlist;
  }

  /** The width of the whole names. */
  public double fullWidth(TextStyle type) {
    return type.width(wordings.getFirst().longest());
  }

  /** The width of the words in which they differ. */
  public double briefWidth(TextStyle type) {
    return type.width(wordings.get(Math.min(1, wordings.size() - 1)).longest());
  }

  /** The fullest names that all fit; none if none do. */
  public List<String> fitting(TextStyle type, double room) {
    return wordings.stream()
        .filter(wording -> type.fits(wording.longest(), room))
        .map(Wording::names)
        .findFirst()
        .orElse(List.of());
  }

  /** The fewest last digits that tell GUIDs apart; none if the names do not end in one. */
  private static List<String> guidEnds(List<String> names) {
    return !names.stream().allMatch(name -> ShapeTitle.GUID.matcher(name).find())
        ? List.of()
        : IntStream.rangeClosed(4, 12)
            .mapToObj(
                kept ->
                    names.stream().map(name -> "…" + name.substring(name.length() - kept)).toList())
            .filter(ends -> Set.copyOf(ends).size() == names.size())
            .findFirst()
            .orElse(List.of());
  }

  /** Without the start and the end that all share. A number is never cut, unless it is long. */
  private static List<String> differing(List<String> names, boolean wholeWords) {
    if (names.size() < 2) {
      return names;
    }
    String first = names.getFirst();
    int shortest = names.stream().mapToInt(String::length).min().orElse(0);
    int start = 0;
    while (start < shortest - 1 && shared(names, first, start, false)) {
      start++;
    }
    int end = 0;
    while (end < shortest - start - 1 && shared(names, first, end, true)) {
      end++;
    }
    int kept = wholeWords ? 0 : Math.max(0, start - 3);
    while (start > kept && continues(first.charAt(start - 1), first.charAt(start), wholeWords)) {
      start--;
    }
    while (end > 0 && Character.isLetterOrDigit(first.charAt(first.length() - end))) {
      end--;
    }
    int from = start > 0 && Character.isHighSurrogate(first.charAt(start - 1)) ? start - 1 : start;
    int cut =
        end > 0 && Character.isLowSurrogate(first.charAt(first.length() - end)) ? end - 1 : end;
    return names.stream().map(name -> name.substring(from, name.length() - cut)).toList();
  }

  private static boolean shared(List<String> names, String first, int at, boolean fromEnd) {
    char wanted = first.charAt(fromEnd ? first.length() - 1 - at : at);
    return names.stream()
        .allMatch(name -> name.charAt(fromEnd ? name.length() - 1 - at : at) == wanted);
  }

  private static boolean continues(char before, char next, boolean wholeWords) {
    return wholeWords
        ? Character.isLetterOrDigit(before)
        : Character.isDigit(before) && Character.isDigit(next);
  }
}
