package dev.slurmloom.importing.state;

import static dev.slurmloom.cluster.state.NodeCondition.COMPLETING;
import static dev.slurmloom.cluster.state.NodeCondition.DOWN;
import static dev.slurmloom.cluster.state.NodeCondition.MAINTENANCE;
import static dev.slurmloom.cluster.state.NodeCondition.NOT_RESPONDING;
import static dev.slurmloom.cluster.state.NodeCondition.PLANNED;
import static dev.slurmloom.cluster.state.NodeCondition.POWERED_DOWN;
import static dev.slurmloom.cluster.state.NodeCondition.POWERING_UP;
import static dev.slurmloom.cluster.state.NodeCondition.REBOOTING;
import static dev.slurmloom.cluster.state.NodeCondition.UNKNOWN;

import dev.slurmloom.cluster.state.NodeCondition;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Slurm's ways to spell a node's state: short, long or whole, and with marks after it. */
final class StateWords {
  /** Flags that do not bear on whether a node takes jobs. */
  private static final Set<String> NEUTRAL =
      Set.of(
          "cloud",
          "dynamic",
          "dynamic_norm",
          "dynamic_future",
          "external",
          "reboot_canceled",
          "resume",
          "undrain");

  private static final Map<Character, NodeCondition> MARKS =
      Map.of(
          '*',
          NOT_RESPONDING,
          '~',
          POWERED_DOWN,
          '#',
          POWERING_UP,
          '!',
          POWERED_DOWN,
          '%',
          POWERED_DOWN,
          '$',
          MAINTENANCE,
          '@',
          REBOOTING,
          '^',
          DOWN,
          '-',
          PLANNED,
          '+',
          COMPLETING);

  private static final int LONGEST = 200;

  private StateWords() {}

  /** Empty if the text is no state. A flag that a later release adds makes the state unknown. */
  static Optional<Set<NodeCondition>> read(String text) {
    if (text.length() > LONGEST) {
      return Optional.empty();
    }
    Set<NodeCondition> all = EnumSet.noneOf(NodeCondition.class);
    String[] words = text.toLowerCase(Locale.ROOT).split("\\+(?=[a-z])");
    for (int at = 0; at < words.length; at++) {
      String word = words[at];
      while (!word.isEmpty() && MARKS.containsKey(word.charAt(word.length() - 1))) {
        all.add(MARKS.get(word.charAt(word.length() - 1)));
        word = word.substring(0, word.length() - 1);
      }
      Optional<NodeCondition> meaning = NodeCondition.ofSlurmWord(word);
      if (!NEUTRAL.contains(word)) {
        if (meaning.isEmpty() && (at == 0 || !word.matches("[a-z_]+"))) {
          return Optional.empty();
        }
        all.add(meaning.orElse(UNKNOWN));
      }
    }
    return Optional.of(all);
  }

  /** For a state that its column has cut. What is missing can only make it worse. */
  static Optional<Set<NodeCondition>> readStart(String text) {
    String start = text.toLowerCase(Locale.ROOT);
    Optional<Set<NodeCondition>> known = read(text);
    if (known.isPresent() && known.get().stream().anyMatch(each -> !each.isInService())) {
      return known;
    }
    return known.isPresent()
            || (start.length() > 2
                && Stream.of(NodeCondition.values())
                    .flatMap(each -> each.slurmWords().stream())
                    .anyMatch(word -> word.startsWith(start)))
        ? Optional.of(Set.of(UNKNOWN))
        : Optional.empty();
  }
}
