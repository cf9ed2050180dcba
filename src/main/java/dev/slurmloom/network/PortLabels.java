package dev.slurmloom.network;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a switch labels its ports, as some of its labels show: 17, swp17, 9/1 or swp5s0. */
public final class PortLabels {
  private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d{1,6})");
  private static final Pattern IN_CAGE = Pattern.compile("(.*?)(\\d{1,6})(\\D)(\\d{1,2})");

  private static final Pattern MANAGEMENT =
      Pattern.compile("eth0|(?i:(?:mgmt|management|ma|fxp|me|em|vme) ?\\d*+(?:/\\d++)?)");

  private static final Pattern PADDING = Pattern.compile("(?<!\\d)0+(?=\\d)");

  private PortLabels() {}

  /** The same for labels that name one port, such as swp02 and SWP2. */
  public static String key(String label) {
    String lower = label.toLowerCase(Locale.ROOT);
    int zero = lower.indexOf('0');
    return zero < 0 || zero == lower.length() - 1 ? lower : PADDING.matcher(lower).replaceAll("");
  }

  /** Whether a switch's port is the one by which it is managed, such as mgmt0. */
  public static boolean isManagement(String label) {
    return !label.isEmpty()
        && !Character.isDigit(label.charAt(0))
        && MANAGEMENT.matcher(label).matches();
  }

  /** A switch's labels without its management ports, which a model's number of ports leaves out. */
  public static List<String> onFront(List<String> labels) {
    // Beside eth1 and eth2, eth0 is a port like them.
    Predicate<String> isOneOfMany =
        label ->
            label.equals("eth0")
                && labels.stream().anyMatch(other -> other.matches("eth[1-9]\\d*"));
    return labels.stream()
        .filter(label -> !isManagement(label) || isOneOfMany.test(label))
        .toList();
  }

  /** Every label from the lowest on, without end. */
  public static Stream<String> like(Collection<String> labels) {
    List<MatchResult> caged = commonest(labels, IN_CAGE);
    if (2 * caged.size() > labels.size()
        && (numbers(caged, 2).distinct().count() > 1 || !caged.getFirst().group(3).equals("/"))) {
      MatchResult model = caged.getFirst();
      int first = Math.min(1, numbers(caged, 4).min().orElseThrow());
      int parts = Math.max(2, numbers(caged, 4).max().orElseThrow() + 1 - first);
      return IntStream.iterate(0, at -> at + 1)
          .mapToObj(
              at -> model.group(1) + (at / parts + 1) + model.group(3) + (first + at % parts));
    }
    List<MatchResult> plain = commonest(labels, NUMBERED);
    if (plain.isEmpty()) {
      return IntStream.iterate(1, number -> number + 1).mapToObj(Integer::toString);
    }
    int first = Math.min(1, numbers(plain, 2).min().orElseThrow());
    // SONiC counts lanes: Ethernet0, Ethernet4.
    int step =
        first == 0 && plain.size() > 2
            ? numbers(plain, 2).filter(number -> number > 0).min().orElse(1)
            : 1;
    int stride = numbers(plain, 2).allMatch(number -> number % step == 0) ? step : 1;
    int width =
        plain.stream()
            .mapToInt(label -> label.group(2).startsWith("0") ? label.group(2).length() : 1)
            .max()
            .orElseThrow();
    String prefix = plain.getFirst().group(1);
    return IntStream.iterate(first, number -> number + stride)
        .mapToObj(Integer::toString)
        .map(digits -> prefix + "0".repeat(Math.max(0, width - digits.length())) + digits);
  }

  /** The labels that have the usual prefix. */
  private static List<MatchResult> commonest(Collection<String> labels, Pattern form) {
    return labels.stream()
        .map(form::matcher)
        .filter(Matcher::matches)
        .map(Matcher::toMatchResult)
        .collect(Collectors.groupingBy(label -> label.group(1), TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .max(Comparator.comparingInt(List::size))
        .orElse(List.of());
  }

  private static IntStream numbers(List<MatchResult> labels, int group) {
    return labels.stream().mapToInt(label -> Integer.parseInt(label.group(group)));
  }
}
