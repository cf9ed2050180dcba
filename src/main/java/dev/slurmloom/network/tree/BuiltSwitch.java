package dev.slurmloom.network.tree;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A switch of the tree that follows from cables: with nodes, or with children, never both.
 *
 * @param members the real switches that it stands for, in natural order; none for one that is made
 *     up to join switches that are cabled to one another
 */
public record BuiltSwitch(
    String name, List<String> members, List<String> nodes, List<String> children) {
  /** The comment above a switch that is made up. */
  public static final String MADE_UP = "No real switch: those under it are cabled to one another.";

  private static final Pattern MEMBER = Pattern.compile("(.*\\d)-(?:rail|r)?\\d+");

  /** The name that several switches are called after: leaf3 for leaf3-rail1 to leaf3-rail8. */
  public static Optional<String> sharedStem(List<String> switches) {
    return switches.stream()
        .limit(switches.size() > 1 ? 1 : 0)
        .map(MEMBER::matcher)
        .filter(Matcher::matches)
        .map(first -> first.group(1))
        .filter(stem -> switches.stream().allMatch(each -> each.startsWith(stem + "-")))
        .findFirst();
  }
}
