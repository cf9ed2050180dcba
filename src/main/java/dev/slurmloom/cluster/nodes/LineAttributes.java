package dev.slurmloom.cluster.nodes;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A node or partition line's pairs, over those that it inherits from earlier DEFAULT lines.
 *
 * @param defaults by lower-case key
 */
public record LineAttributes(ConfLine line, Map<String, Pair> defaults) {
  /** The pair in force: the line's own, else the inherited one. */
  public Optional<Pair> pair(String key) {
    Optional<Pair> own = line.pair(key);
    return own.isPresent() || defaults.isEmpty() ? own : inherited(key);
  }

  /** The pair in force of a key that has two spellings, the first of which wins on one line. */
  public Optional<Pair> pair(String key, String otherSpelling) {
    return line.pair(key)
        .or(() -> line.pair(otherSpelling))
        .or(() -> inherited(key))
        .or(() -> inherited(otherSpelling));
  }

  /** What DEFAULT lines give for the key, whether or not the line overrides it. */
  public Optional<Pair> inherited(String key) {
    return Optional.ofNullable(defaults.get(Settings.lower(key)));
  }

  /** Every pair but the line's name. Of two with one key, the later is in force. */
  public Stream<Pair> inheritedThenOwn() {
    return Stream.concat(defaults.values().stream(), line.pairs().stream().skip(1));
  }

  public Optional<String> text(String key) {
    return pair(key).map(Pair::value);
  }

  /** Empty if the key is unset, or its value is no number. */
  public OptionalLong number(String key) {
    Optional<Pair> pair = pair(key);
    return pair.isPresent() ? NumberNotation.integer(pair.get().value()) : OptionalLong.empty();
  }

  public boolean isYes(String key) {
    return text(key).flatMap(NumberNotation::bool).orElse(false);
  }

  /** The lines of one record key, each with what DEFAULT lines before it hand down. */
  public static List<LineAttributes> of(List<ConfLine> records, Set<String> neverInherited) {
    List<LineAttributes> all = new ArrayList<>();
    Map<String, Pair> defaults = Map.of();
    for (ConfLine line : records) {
      if (line.isDefault()) {
        defaults = defaultsAfter(line, defaults, neverInherited);
      } else {
        all.add(new LineAttributes(line, defaults));
      }
    }
    return all;
  }

  /** What is handed down once another DEFAULT line has been read. */
  public static Map<String, Pair> defaultsAfter(
      ConfLine line, Map<String, Pair> defaults, Set<String> neverInherited) {
    Map<String, Pair> merged = new HashMap<>(defaults);
    line.pairs().stream().skip(1).forEach(pair -> merged.put(Settings.lower(pair.key()), pair));
    merged.keySet().removeAll(neverInherited);
    return Map.copyOf(merged);
  }
}
