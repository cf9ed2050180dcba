package dev.slurmloom.export;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.Host;
import dev.slurmloom.cluster.Role;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Which host needs which file, and which of them a configless controller serves. */
final class Distribution {
  private record Kind(Set<Role> roles, Release release) {}

  private record Share(List<String> files, List<String> served) {}

  private final Cluster cluster;
  private final List<Shipment> shipments;
  private final boolean configless;
  private final Map<Kind, Share> shares = new HashMap<>();
  private final Set<String> unserved = new TreeSet<>();

  Distribution(Cluster cluster, List<Shipment> shipments, boolean everyHost) {
    this.cluster = cluster;
    this.shipments = shipments;
    this.configless = !everyHost && Bundle.isConfigless(cluster);
  }

  Manifest.Entry entry(Host host) {
    Share share = shares.computeIfAbsent(new Kind(host.roles(), host.release()), this::share);
    return new Manifest.Entry(
        host.name(),
        host.hostname(),
        host.address(),
        List.copyOf(host.roles()),
        host.release().label(),
        share.files(),
        share.served(),
        state(host));
  }

  /** The includes that have kept some host from going configless. */
  Set<String> unserved() {
    return unserved;
  }

  private Share share(Kind kind) {
    List<Shipment> needed =
        shipments.stream()
            .filter(file -> kind.roles().stream().anyMatch(role -> needs(role, file)))
            .toList();
    if (configless
        && !kind.roles().contains(Role.CONTROLLER)
        && kind.release().has(Behaviour.CONFIGLESS)) {
      Map<Boolean, List<Shipment>> absolute =
          needed.stream()
              .collect(Collectors.partitioningBy(file -> file.written().startsWith("/")));
      List<Shipment> fetched = requireNonNull(absolute.get(false));
      List<String> missed = paths(fetched.stream().filter(file -> !isServed(file, kind)).toList());
      if (missed.isEmpty()) {
        return new Share(paths(requireNonNull(absolute.get(true))), paths(fetched));
      }
      unserved.addAll(missed);
    }
    return new Share(paths(needed), List.of());
  }

  private boolean needs(Role role, Shipment file) {
    return switch (role) {
      case COMPUTE -> true;
      case CONTROLLER -> file.root() != FileRole.CGROUP_CONF || Bundle.isConfigless(cluster);
      case LOGIN -> file.root() != FileRole.CGROUP_CONF && file.root() != FileRole.GRES_CONF;
      case DATABASE -> false;
    };
  }

  private boolean isServed(Shipment file, Kind kind) {
    Behaviour serving =
        kind.roles().contains(Role.COMPUTE)
            ? Behaviour.INCLUDES_SERVED
            : Behaviour.INCLUDES_SERVED_TO_COMMANDS;
    return file.written().isEmpty()
        || (!file.written().contains("/")
            && cluster.release().has(serving)
            && kind.release().has(serving));
  }

  private String state(Host host) {
    if (host.node() < 0 || host.roles().size() > 1) {
      return "";
    }
    if (!cluster.nodes().present().contains(host.node())) {
      return "future";
    }
    return cluster
            .nodes()
            .groupOf(host.node())
            .filter(group -> group.state().contains("CLOUD"))
            .isPresent()
        ? "cloud"
        : "";
  }

  private static List<String> paths(List<Shipment> files) {
    return files.stream().map(Shipment::path).toList();
  }
}
