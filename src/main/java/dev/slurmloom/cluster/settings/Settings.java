package dev.slurmloom.cluster.settings;

import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** The global keys of slurm.conf and its includes. Keys match in any letter case. */
public final class Settings {
  private static final Set<String> RECORD_KEYS =
      Set.of("nodename", "partitionname", "nodeset", "downnodes", "frontendname");

  private final Map<String, List<Pair>> byKey = new LinkedHashMap<>();

  public Settings(List<ConfLine> lines) {
    String recordKey = "";
    for (ConfLine line : lines) {
      if (line.pairCount() == 0 || line.key(0).equals(recordKey)) {
        continue;
      }
      if (isRecord(line)) {
        recordKey = line.key(0);
      } else {
        for (Pair pair : line.pairs()) {
          byKey.computeIfAbsent(lower(pair.key()), _ -> new ArrayList<>()).add(pair);
        }
      }
    }
  }

  /** Whether the line is a node, partition, node set, down nodes or front end record. */
  public static boolean isRecord(ConfLine line) {
    return line.pairCount() > 0 && RECORD_KEYS.contains(lower(line.key(0)));
  }

  /** Every occurrence of the key, in reading order. */
  public List<Pair> all(String key) {
    return Collections.unmodifiableList(byKey.getOrDefault(lower(key), List.of()));
  }

  /** The occurrence that counts: the last. */
  public Optional<Pair> pair(String key) {
    List<Pair> all = all(key);
    return all.isEmpty() ? Optional.empty() : Optional.of(all.getLast());
  }

  public Optional<String> text(String key) {
    return pair(key).map(Pair::value);
  }

  public OptionalLong number(String key) {
    return NumberNotation.integer(text(key).orElse(""));
  }

  /** Whether the value holds the word anywhere, in any case, which is how Slurm matches options. */
  public boolean mentions(String key, String word) {
    return lower(text(key).orElse("")).contains(lower(word));
  }

  /** Whether a list of plugins holds one, such as {@code task/cgroup}, with or without its type. */
  public boolean listsPlugin(String key, String plugin) {
    List<String> listed = List.of(text(key).orElse("").split(","));
    return listed.contains(plugin) || listed.contains(plugin.substring(plugin.indexOf('/') + 1));
  }

  /** A plugin's name without its type: {@code tree} for {@code topology/tree}; empty if unset. */
  public String plugin(String key) {
    String value = text(key).orElse("");
    return lower(value.substring(value.indexOf('/') + 1));
  }

  public static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
