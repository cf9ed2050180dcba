package dev.slurmloom.change.live;

import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects what a comparison finds, with one entry for all that differ alike. */
final class LiveTally {
  static final String UNCLEAR = "Printed in a form that does not tell";
  static final String UNPRINTED = "Set in the files, and not compared with this listing";

  private record Fact(String scope, String key, String inFiles, String inCluster) {}

  private final Map<Fact, Set<String>> differing = new LinkedHashMap<>();
  private final Map<String, Set<String>> skipped = new LinkedHashMap<>();
  private final Map<String, Set<String>> counted = new LinkedHashMap<>();

  /** The name is empty for the cluster itself. */
  void differs(String scope, String name, String key, String inFiles, String inCluster) {
    if (isSecret(key, inFiles) || isSecret(key, inCluster)) {
      skip("May hold a secret", key);
      return;
    }
    Set<String> names =
        differing.computeIfAbsent(
            new Fact(scope, key, shown(inFiles), shown(inCluster)), _ -> new LinkedHashSet<>());
    if (!name.isEmpty()) {
      names.add(name);
    }
  }

  void onlyInCluster(String scope, String name) {
    differing
        .computeIfAbsent(new Fact(scope, "", "absent", "present"), _ -> new LinkedHashSet<>())
        .add(name);
  }

  /** Compares a value of the files with a printed one, and says whether that could be done. */
  boolean compare(
      String scope,
      String name,
      ConfKey key,
      Release release,
      String written,
      boolean set,
      String printed) {
    if (PrintedValues.same(key, written, printed)) {
      return true;
    }
    if (!PrintedValues.tells(key, release, written)) {
      skip(UNCLEAR, name.isEmpty() ? key.name() : "a " + scope + "'s " + key.name());
      return false;
    }
    differs(
        scope,
        name,
        key.name(),
        set || written.isEmpty() ? written : written + " by default",
        printed);
    return true;
  }

  void skip(String why, String what) {
    skipped.computeIfAbsent(why, _ -> new LinkedHashSet<>()).add(what);
  }

  void count(String noun, String name) {
    counted.computeIfAbsent(noun, _ -> new LinkedHashSet<>()).add(name);
  }

  LiveComparison close(List<String> cutShort) {
    return new LiveComparison(
        counted.entrySet().stream().map(e -> Words.count(e.getValue().size(), e.getKey())).toList(),
        differing.entrySet().stream().map(e -> difference(e.getKey(), e.getValue())).toList(),
        skipped.entrySet().stream()
            .map(e -> e.getKey() + ": " + String.join(", ", e.getValue()))
            .toList(),
        List.copyOf(cutShort));
  }

  private static LiveDifference difference(Fact fact, Set<String> names) {
    return new LiveDifference(
        fact.scope(), List.copyOf(names), fact.key(), fact.inFiles(), fact.inCluster());
  }

  private static boolean isSecret(String key, String value) {
    return key.endsWith("Pass")
        || FileSecrets.mayBeIn(SourceText.ofText("slurm.conf", key + "=" + value + "\n"));
  }

  private static String shown(String value) {
    return value.isEmpty() || value.equals("(null)") || value.equals("N/A") ? "not set" : value;
  }
}
