package dev.slurmloom.release;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Why one item of a free list does not do what it says.
 *
 * @param problem one line with no full stop. It never holds the item's value
 */
public record OptionFault(String problem, Cure cure) {
  /** Lists of fixed words that are easily taken for free ones. */
  private static final List<String> FIXED_LISTS =
      List.of(
          "TopologyParam",
          "SelectTypeParameters",
          "TaskPluginParam",
          "PrologFlags",
          "PriorityFlags");

  private static final Pattern ITEM = Pattern.compile("([\\w-]{0,80})(.*)", Pattern.DOTALL);
  private static final Pattern SWITCHED_OFF = Pattern.compile("(?i)=(no|false|off|0)");

  /** What an admin would do about it. */
  public sealed interface Cure {}

  /** Write the item another way. */
  public record Respell(String item) implements Cure {}

  /** Put the item in another list. */
  public record Move(String key) implements Cure {}

  /** Take the item out, unless something else was meant. */
  public record Drop() implements Cure {}

  /** The fault of one comma-separated item of a key that {@link ListOption} knows. */
  public static Optional<OptionFault> of(String key, String item, Release release) {
    Matcher parts = ITEM.matcher(item);
    // AuthInfo may be just the path of MUNGE's socket.
    if (!parts.matches() || (key.equals("AuthInfo") && item.startsWith("/"))) {
      return Optional.empty();
    }
    String name = parts.group(1);
    Optional<ListOption> known = ListOption.find(key, name);
    if (known.isPresent() && known.get().worksOn(release)) {
      return ofValue(known.get(), parts.group(2));
    }
    Optional<String> home = home(name, release);
    if (home.isPresent()) {
      return fault(name + " belongs in " + home.get() + ", not in " + key, new Move(home.get()));
    }
    if (known.isPresent()) {
      return fault(
          name + " in " + key + " " + known.get().lifetime().describe(release), new Drop());
    }
    return unknown(key, name, parts.group(2), release);
  }

  private static Optional<OptionFault> ofValue(ListOption option, String rest) {
    String subject = option.name() + " in " + option.key();
    if (!option.takesValue()) {
      return SWITCHED_OFF.matcher(rest).matches()
          ? fault(
              subject + " takes no value, so \"" + rest + "\" does not switch it off", new Drop())
          : Optional.empty();
    }
    if (rest.startsWith("=")) {
      String wanted = option.value().replace("number", "a plain number").replace("|", " or ");
      return option.accepts(rest.substring(1))
          ? Optional.empty()
          : fault(subject + " takes " + wanted, new Drop());
    }
    return fault(
        subject + " needs = and a value",
        rest.length() > 1 ? new Respell(option.spelling() + rest.substring(1)) : new Drop());
  }

  private static Optional<String> home(String name, Release release) {
    Stream<String> free =
        ListOption.keys().stream()
            .filter(
                key ->
                    ListOption.find(key, name)
                        .filter(option -> option.worksOn(release))
                        .isPresent());
    Stream<String> fixed =
        FIXED_LISTS.stream()
            .filter(
                key ->
                    KeyCatalog.find(KeyScope.GLOBAL, key).orElseThrow().words(release).stream()
                        .anyMatch(name::equalsIgnoreCase));
    return Stream.concat(free, fixed)
        .filter(
            key ->
                KeyCatalog.find(KeyScope.GLOBAL, key).orElseThrow().status(release)
                    == KeyStatus.CURRENT)
        .findFirst();
  }

  private static Optional<OptionFault> unknown(
      String key, String name, String rest, Release release) {
    List<ListOption> working =
        ListOption.of(key).stream().filter(option -> option.worksOn(release)).toList();
    Optional<ListOption> meant =
        Spelling.nearest(name, working.stream().map(ListOption::name).toList())
            .flatMap(near -> ListOption.find(key, near));
    // Slurm searches the whole text, so a word with letters added is still found.
    String text = (name + rest).toLowerCase(Locale.ROOT);
    if (meant
        .filter(option -> text.contains(option.spelling().toLowerCase(Locale.ROOT)))
        .isPresent()) {
      return Optional.empty();
    }
    String problem = key + " has no option \"" + name + "\"";
    return meant.isPresent()
        ? fault(
            problem + "; did you mean " + meant.get().name() + "?",
            new Respell(meant.get().name() + rest))
        : fault(problem, new Drop());
  }

  private static Optional<OptionFault> fault(String problem, Cure cure) {
    return Optional.of(new OptionFault(problem, cure));
  }
}
