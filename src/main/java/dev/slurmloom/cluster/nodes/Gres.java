package dev.slurmloom.cluster.nodes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A count of one generic resource, as a node has it or a job asks for it.
 *
 * @param type empty if it has none, or if any will do
 */
public record Gres(String name, String type, long count) {
  private static final Pattern COUNT = Pattern.compile("(\\d{1,19})(?i:([kmgtp])(i?b)?)?");
  private static final Pattern SOCKETS = Pattern.compile("\\([^()]*+\\)");

  /** Reads a list such as {@code gpu:a100:4,nic}. */
  public static List<Gres> parse(String list) {
    return Arrays.stream(withoutSockets(list).split(","))
        .filter(item -> !item.isBlank() && !item.equalsIgnoreCase("none"))
        .map(Gres::parseOne)
        .toList();
  }

  /** Drops the sockets that slurmd found the devices on, such as {@code (S:0-1)}. */
  public static String withoutSockets(String list) {
    return SOCKETS.matcher(list).replaceAll("");
  }

  private static Gres parseOne(String item) {
    List<String> fields =
        new ArrayList<>(List.of(item.replaceFirst("^gres[:/](?=\\D)", "").split(":", -1)));
    String name = fields.removeFirst();
    fields.removeIf("no_consume"::equalsIgnoreCase);
    OptionalLong count = fields.isEmpty() ? OptionalLong.empty() : count(fields.getLast());
    if (count.isPresent()) {
      fields.removeLast();
    }
    return new Gres(name, String.join(":", fields), count.orElse(1));
  }

  /** A number with an optional K, M, G, T or P, each 1024 times the last. KB is 1000, KiB 1024. */
  public static OptionalLong count(String text) {
    Matcher count = COUNT.matcher(text);
    if (!count.matches()) {
      return OptionalLong.empty();
    }
    int steps =
        count.group(2) == null ? 0 : "kmgtp".indexOf(count.group(2).toLowerCase(Locale.ROOT)) + 1;
    int base = "b".equalsIgnoreCase(count.group(3)) ? 1000 : 1024;
    return OptionalLong.of((long) (Double.parseDouble(count.group(1)) * Math.pow(base, steps)));
  }

  /** How many of this kind a node's list holds. */
  public long availableIn(List<Gres> owned) {
    return owned.stream()
        .filter(own -> own.name.equals(name) && (type.isEmpty() || own.type.equals(type)))
        .mapToLong(Gres::count)
        .sum();
  }

  public boolean isGpu() {
    return name.equals("gpu");
  }

  @Override
  public String toString() {
    return name + (type.isEmpty() ? "" : ":" + type) + ":" + count;
  }
}
