package dev.slurmloom.text;

import dev.slurmloom.hostlist.Hostlist;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Counts, sizes and long lists as every message and label words them. */
public final class Words {
  private Words() {}

  /** Such as {@code 1 node}, {@code 1,024 nodes} or {@code 2 switches}. */
  public static String count(long count, String noun) {
    return number(count) + " " + (count == 1 ? noun : plural(noun));
  }

  public static String plural(String noun) {
    if (noun.endsWith("leaf") || noun.endsWith("family")) {
      return noun.replaceFirst("f$", "ves").replaceFirst("y$", "ies");
    }
    return noun + (noun.endsWith("ch") || noun.endsWith("s") || noun.endsWith("x") ? "es" : "s");
  }

  public static String capitalised(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** MiB in the largest unit that fits, to one decimal below 10 and none above. */
  public static String memory(long mebibytes) {
    if (mebibytes < 1024) {
      return mebibytes + " MiB";
    }
    boolean tebi = mebibytes >= 1024 * 1000;
    double size = mebibytes / (tebi ? 1024.0 * 1024 : 1024.0);
    String figure = String.format(Locale.ROOT, size < 10 ? "%.1f" : "%.0f", size);
    return figure.replace(".0", "") + (tebi ? " TiB" : " GiB");
  }

  /** A host list or other value, cut to fit in a sentence. */
  public static String brief(String text) {
    return text.length() <= 80
        ? text
        : text.substring(0, Math.max(text.lastIndexOf(',', 76) + 1, 60)) + "…";
  }

  /** Names as one host list that fits in a sentence. */
  public static String hosts(Collection<String> names) {
    return brief(Hostlist.fold(names));
  }

  /** The first few with commas, and a count of the rest: {@code a, b and 3 more}. */
  public static String firstFew(List<String> items, int most) {
    return firstFew(items, most, item -> item);
  }

  public static String firstFew(List<String> items, int most, UnaryOperator<String> shown) {
    return firstFew(items, most, shown, ", ");
  }

  public static String firstFew(
      List<String> items, int most, UnaryOperator<String> shown, String separator) {
    return items.stream().limit(most).map(shown).collect(Collectors.joining(separator))
        + (items.size() > most ? " and " + number(items.size() - most) + " more" : "");
  }

  /** The first twenty, and a count of the rest. */
  public static String some(Collection<?> items) {
    return firstFew(items.stream().map(String::valueOf).toList(), 20);
  }

  /** A cell or a name from a file, in quotes, cut short and on one line. */
  public static String quoted(String text) {
    String shown = text.length() > 40 ? text.substring(0, 40) + "…" : text;
    return '"' + shown.replaceAll("\\p{Cntrl}+", " ") + '"';
  }

  /** Such as {@code 40 s old} or {@code 3 days old}. */
  public static String age(Duration age) {
    long seconds = Math.max(0, age.toSeconds());
    if (seconds < 120 * 60) {
      return (seconds < 120 ? seconds + " s" : age.toMinutes() + " min") + " old";
    }
    return (age.toHours() < 48 ? count(age.toHours(), "hour") : count(age.toDays(), "day"))
        + " old";
  }
}
