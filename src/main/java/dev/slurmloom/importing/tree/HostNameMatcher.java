package dev.slurmloom.importing.tree;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the host behind an adapter's description or a table's cell, and its node in slurm.conf. */
public final class HostNameMatcher {
  private static final Pattern VALID = Pattern.compile("[A-Za-z0-9_][A-Za-z0-9_.-]{0,252}");

  /** How descriptions start when no host has written its name there. */
  private static final Pattern FACTORY =
      Pattern.compile(
          "(?i)MT\\d{4,5}|Mellanox|NVIDIA|QLogic|Intel|Voltaire|DataDirect|InfiniHost.*|ConnectX.*|BlueField.*|HCA-\\d+|(mlx\\d|hfi1)_\\d+|qib\\d|ibp\\d+s\\d\\w*|Topspin|localhost(\\..*)?");

  private final ImportOptions options;
  private final @Nullable NodeTable nodes;

  /** Nodes by their names and hostnames in lower case, with and without a domain. */
  private final Map<String, Set<String>> loosely = new HashMap<>();

  public HostNameMatcher(Cluster cluster, ImportOptions options) {
    this.options = options;
    this.nodes = cluster.hasSlurmConf() && cluster.nodes().size() > 0 ? cluster.nodes() : null;
    for (int node = 0; nodes != null && node < nodes.size(); node++) {
      for (String name : List.of(nodes.name(node), nodes.hostname(node))) {
        loosely.computeIfAbsent(loose(name), _ -> new HashSet<>(2)).add(nodes.name(node));
      }
    }
  }

  /** The host that a description names, if it names one. */
  public Optional<String> described(String description) {
    Matcher match =
        options.hostPattern() == null ? null : options.hostPattern().matcher(description);
    if (match != null && match.find()) {
      return Optional.ofNullable(match.group(Math.min(1, match.groupCount())))
          .flatMap(HostNameMatcher::firstWord);
    }
    return firstWord(description)
        .filter(
            word ->
                !FACTORY.matcher(word).matches() || (nodes != null && nodes.indexOf(word) >= 0));
  }

  public static Optional<String> firstWord(String text) {
    return Optional.of(text.strip().split("\\s", 2)[0]).filter(HostNameMatcher::isValid);
  }

  public static boolean isValid(String name) {
    return VALID.matcher(name).matches();
  }

  /** The host's NodeName; empty if there is a slurm.conf and it has no such node. */
  public Optional<String> node(String host) {
    if (nodes == null) {
      return Optional.of(options.keepDomain() ? host : withoutDomain(host));
    }
    int node = nodes.indexOfHost(host);
    if (node >= 0) {
      return Optional.of(nodes.name(node));
    }
    Set<String> alike = loosely.getOrDefault(loose(host), Set.of());
    return alike.size() == 1 ? alike.stream().findAny() : Optional.empty();
  }

  /** The host's NodeName; empty unless there is a slurm.conf and it has such a node. */
  public Optional<String> knownNode(String host) {
    return nodes == null ? Optional.empty() : node(host);
  }

  /** The host's NodeName, or else its own name without the domain. */
  public String deviceName(String host) {
    return node(host).orElseGet(() -> options.keepDomain() ? host : withoutDomain(host));
  }

  private static String loose(String name) {
    return withoutDomain(name).toLowerCase(Locale.ROOT);
  }

  /** An address has dots but no domain. */
  private static String withoutDomain(String name) {
    int dot = name.indexOf('.');
    return dot < 0 || name.matches("[\\d.]+") ? name : name.substring(0, dot);
  }
}
