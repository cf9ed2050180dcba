package dev.slurmloom.change;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One fact in which two configurations differ, as the table of changes names it.
 *
 * @param key fit to be shown
 * @param before empty where the key is not written; never shown, since it may be a secret
 * @param names the nodes or partitions of which it is true
 * @param circumstances those of the table's conditions that hold but that no value shows
 */
record Difference(
    String scope,
    String key,
    Optional<String> before,
    Optional<String> after,
    List<String> names,
    Set<String> circumstances) {
  /** A fact that has no value, such as that nodes are added or that a file changes. */
  static Difference event(String scope, String key, List<String> names) {
    return new Difference(scope, key, Optional.empty(), Optional.of("happens"), names, Set.of());
  }

  Difference about(List<String> some) {
    return new Difference(scope, key, before, after, some, circumstances);
  }

  Difference given(String circumstance) {
    return new Difference(scope, key, before, after, names, Set.of(circumstance));
  }

  /** Completes "because ...". */
  String phrase() {
    return switch (scope) {
      case "global", "file" -> key + " changes";
      case "cgroup" -> key + " changes in cgroup.conf";
      default -> "a " + scope + "'s " + key + " changes";
    };
  }
}
