package dev.slurmloom.export.rollout;

import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.cluster.hosts.Servers;
import dev.slurmloom.export.manifest.Manifest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The hosts as the rollout sees them. Ansible and ClusterShell each give a meaning to punctuation
 * in a host's name, and neither can escape it, so only plain names go in.
 */
public final class RolloutHosts {
  /** Hosts that all need the same. */
  record Batch(
      String name, Set<Manifest.Item> files, List<String> absent, List<Manifest.Entry> hosts) {}

  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*");
  private static final Pattern ADDRESS = Pattern.compile("[\\w:][\\w.:-]*");

  private final List<Manifest.Entry> hosts;
  private final List<String> unreachable;
  private final List<Batch> batches = new ArrayList<>();

  public RolloutHosts(Manifest manifest, List<Servers.Server> controllers) {
    List<String> order = controllers.stream().map(Servers.Server::name).toList();
    // The primary controller must come before its backups.
    this.hosts =
        manifest.hosts().stream()
            .filter(RolloutHosts::isPlain)
            .sorted(
                Comparator.comparingInt(
                    host -> Math.max(order.indexOf(host.name()), order.indexOf(host.hostname()))))
            .toList();
    this.unreachable =
        manifest.hosts().stream().filter(host -> !isPlain(host)).map(Manifest.Entry::name).toList();
    Map<List<List<String>>, List<Manifest.Entry>> alike = new LinkedHashMap<>();
    hosts.stream()
        .filter(Manifest.Entry::takesPart)
        .forEach(host -> alike.computeIfAbsent(host.needs(), _ -> new ArrayList<>()).add(host));
    for (List<Manifest.Entry> batch : alike.values()) {
      Manifest.Entry any = batch.getFirst();
      batches.add(
          new Batch(
              "set" + (batches.size() + 1),
              Set.copyOf(manifest.installedOn(any)),
              manifest.absentOn(any),
              batch));
    }
  }

  public static boolean isPlainAddress(String address) {
    return ADDRESS.matcher(address).matches();
  }

  public static boolean isPlain(Manifest.Entry host) {
    return NAME.matcher(host.name()).matches()
        && NAME.matcher(host.hostname()).matches()
        && isPlainAddress(host.address());
  }

  List<Manifest.Entry> hosts(Predicate<Manifest.Entry> wanted) {
    return hosts.stream().filter(wanted).toList();
  }

  List<Manifest.Entry> hosts(HostRole role) {
    return hosts(host -> host.roles().contains(role));
  }

  public List<String> unreachable() {
    return unreachable;
  }

  List<Batch> batches() {
    return batches;
  }
}
