package dev.slurmloom.edit.splice;

import dev.slurmloom.edit.EditRefused;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes strings, numbers, booleans, lists and maps as YAML, in the style of Slurm's own examples:
 * blocks, but for a row of numbers.
 */
public final class YamlText {
  private static final Pattern PLAIN = Pattern.compile("\\w[\\w.+\\[\\],-]*");
  private static final Pattern PLAIN_IN_FLOW = Pattern.compile("\\w[\\w.+-]*");
  private static final Pattern NOT_TEXT =
      Pattern.compile("(?i)true|false|yes|no|on|off|null|[\\d.]+(e[+-]?\\d+)?|0x\\p{XDigit}+");

  /** An item of a list with a comment on the line above it, or with none if that is empty. */
  public record Commented(String comment, Object item) {}

  private YamlText() {}

  /** Takes keys and values in turn, and leaves out a key whose value is the empty text. */
  public static Map<String, Object> map(Object... keysAndValues) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      if (!"".equals(keysAndValues[i + 1])) {
        map.put(keysAndValues[i].toString(), keysAndValues[i + 1]);
      }
    }
    return map;
  }

  /** On one line; {@code inFlow} means inside brackets or braces, where more needs quoting. */
  public static String inline(Object value, boolean inFlow) {
    return switch (value) {
      case String text ->
          (inFlow ? PLAIN_IN_FLOW : PLAIN).matcher(text).matches()
                  && !NOT_TEXT.matcher(text).matches()
              ? text
              : quoted(text, '"');
      case List<?> list ->
          list.stream().map(item -> inline(item, true)).collect(Collectors.joining(", ", "[", "]"));
      case Map<?, ?> map ->
          map.entrySet().stream()
              .map(entry -> entry.getKey() + ": " + inline(entry.getValue(), true))
              .collect(Collectors.joining(", ", "{", "}"));
      default -> value.toString();
    };
  }

  static String quoted(String text, char quote) {
    if (text.chars().anyMatch(Character::isISOControl)) {
      throw new EditRefused(
          "A value in topology.yaml cannot hold a line break or a control character.");
    }
    return quote
        + (quote == '"'
            ? text.replace("\\", "\\\\").replace("\"", "\\\"")
            : text.replace("'", "''"))
        + quote;
  }

  /** The lines of one entry of a mapping, not indented. */
  public static List<String> entry(String key, Object value) {
    List<String> below =
        switch (value) {
          case List<?> list when !areNumbers(list) ->
              list.stream().flatMap(item -> item(item).stream()).toList();
          case Map<?, ?> map when !areNumbers(map.values()) -> entries(map);
          default -> List.of();
        };
    return below.isEmpty()
        ? List.of(key + ": " + inline(value, false))
        : Stream.concat(Stream.of(key + ":"), below.stream().map(line -> "  " + line)).toList();
  }

  /** The lines of one item of a list, from its dash. */
  public static List<String> item(Object value) {
    if (value instanceof Commented(String comment, Object item)) {
      return Stream.concat(
              Stream.of("# " + comment).filter(_ -> !comment.isEmpty()), item(item).stream())
          .toList();
    }
    List<String> lines =
        value instanceof Map<?, ?> map ? entries(map) : List.of(inline(value, false));
    return IntStream.range(0, lines.size())
        .mapToObj(i -> (i == 0 ? "- " : "  ") + lines.get(i))
        .toList();
  }

  private static List<String> entries(Map<?, ?> map) {
    return map.entrySet().stream()
        .flatMap(entry -> entry(String.valueOf(entry.getKey()), entry.getValue()).stream())
        .toList();
  }

  private static boolean areNumbers(Collection<?> values) {
    return values.stream().allMatch(Number.class::isInstance);
  }
}
