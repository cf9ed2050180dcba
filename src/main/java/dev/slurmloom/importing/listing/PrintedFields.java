package dev.slurmloom.importing.listing;

import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.importing.dump.OutputLines.Line;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code Key=value} words of a line that scontrol printed. Of a repeated key the first counts.
 */
public final class PrintedFields {
  private static final Pattern FIELD = Pattern.compile("(?:^|\\s)([A-Za-z_]+)=(\\S*)");

  /** Text that admins write, which runs to the end of the line and may hold anything. */
  private static final Set<String> FREE_TEXT = Set.of("Reason", "Comment", "Extra");

  private final Line line;
  private final Map<String, String> values = new HashMap<>();

  public PrintedFields(Line line) {
    this.line = line;
    add(line);
  }

  /** Takes a further line of the same record. */
  public void add(Line more) {
    for (Matcher field = FIELD.matcher(more.text());
        field.find() && !FREE_TEXT.contains(field.group(1)); ) {
      values.putIfAbsent(field.group(1), field.group(2));
    }
  }

  /** Every field, as printed. Keys match in any letter case. */
  Map<String, String> all() {
    Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.putAll(values);
    return all;
  }

  Span span() {
    return line.span();
  }

  /** Empty also where scontrol says that there is no value. */
  public Optional<String> text(String key) {
    return Optional.ofNullable(values.get(key))
        .filter(value -> !value.isEmpty() && !value.equals("(null)") && !value.equals("N/A"));
  }

  public Optional<Long> number(String key) {
    return text(key)
        .map(
            value -> {
              if (!value.matches("\\d{1,15}")) {
                throw new InputException(
                    line.span(), key + "=" + Words.brief(value) + " is not a number");
              }
              return Long.valueOf(value);
            });
  }

  /** A value that is to be written on a node line. */
  public Optional<String> value(String key) {
    return matching(key, "[^\"'#\\\\\\p{Cntrl}]+");
  }

  /** One host's name or address. */
  public Optional<String> host(String key) {
    return matching(key, "[\\w.:%-]+");
  }

  public List<String> partitions() {
    return matching("Partitions", "\\w[\\w.+-]*+(?:,\\w[\\w.+-]*+)*+")
        .map(list -> List.of(list.split(",")))
        .orElse(List.of());
  }

  private Optional<String> matching(String key, String pattern) {
    Optional<String> value = text(key);
    if (value.isPresent() && !value.get().matches(pattern)) {
      throw new InputException(
          line.span(), key + "=" + Words.brief(value.get()) + " cannot be written in slurm.conf");
    }
    return value;
  }

  public long required(String key) {
    return number(key)
        .orElseThrow(
            () ->
                new InputException(line.span(), "the record has no " + key + "; is it cut short?"));
  }

  public String nodeName() {
    String name = name("NodeName");
    NewNames.nodeProblem(name)
        .ifPresent(
            problem -> {
              throw new InputException(line.span(), problem);
            });
    return name;
  }

  /** The name that a record starts with. */
  String name(String key) {
    return text(key)
        .filter(name -> name.matches("[^#\"'\\\\,\\[\\]\\p{Cntrl}]+"))
        .orElseThrow(() -> line.unreadable("one name after " + key + "="));
  }

  List<String> names(String key) {
    return expand(text(key).orElse(""), line.span());
  }

  /** A list that was cut off inside its brackets would otherwise lose nodes without a word. */
  static List<String> expand(String list, Span where) {
    if (list.lastIndexOf('[') > list.lastIndexOf(']')) {
      throw new InputException(where, "the host list " + Words.brief(list) + " is cut short");
    }
    if (list.chars().anyMatch(c -> c == 0 || "#\"\\".indexOf(c) >= 0)) {
      throw new InputException(
          where,
          "the host list "
              + Words.brief(list)
              + " holds a #, a quote, a backslash or a NUL, which no name can");
    }
    try {
      return Hostlist.expand(list);
    } catch (HostlistException e) {
      throw new InputException(where, Words.brief(list) + ": " + e.getMessage());
    }
  }
}
