package dev.slurmloom.export;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.Host;
import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.SlurmProgram;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Which host needs which file, and which of them a configless controller serves. */
final class FileDistribution {
  private record Kind(Set<HostRole> roles, Release release) {}

  private record Share(List<String> files, List<String> served) {}

  private final Cluster cluster;
  private final List<ExportedFile> shipments;
  private final boolean configless;
  private final Map<Kind, Share> shares = new HashMap<>();
  private final Set<String> unserved = new TreeSet<>();

  FileDistribution(Cluster cluster, List<ExportedFile> shipments, boolean everyHost) {
    this.cluster = cluster;
    this.shipments = shipments;
    this.configless = !everyHost && cluster.isConfigless();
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

  /** The files that have kept some host from going configless. */
  Set<String> unserved() {
    return unserved;
  }

  /** Whether the controller gives the file to a slurmd that asks, whatever the rollout installs. */
  boolean isHandedOut(ExportedFile file) {
    return cluster.isConfigless() && isServed(file, SlurmProgram.SLURMD, cluster.release());
  }

  private Share share(Kind kind) {
    List<ExportedFile> needed =
        shipments.stream()
            .filter(file -> kind.roles().stream().anyMatch(role -> needs(role, file)))
            .toList();
    if (configless
        && !kind.roles().contains(HostRole.CONTROLLER)
        && !kind.roles().equals(Set.of(HostRole.DATABASE))
        && kind.release().has(Behaviour.CONFIGLESS)) {
      SlurmProgram asking =
          kind.roles().contains(HostRole.COMPUTE) ? SlurmProgram.SLURMD : SlurmProgram.COMMANDS;
      Map<Boolean, List<ExportedFile>> local =
          needed.stream().collect(Collectors.partitioningBy(FileDistribution::isReadLocally));
      List<ExportedFile> fetched = requireNonNull(local.get(false));
      List<String> missed =
          fetched.stream()
              .filter(
                  file ->
                      !isServed(file, asking, cluster.release())
                          || !isServed(file, asking, kind.release()))
              .map(ExportedFile::path)
              .toList();
      if (missed.isEmpty()) {
        return new Share(listed(requireNonNull(local.get(true))), listed(fetched));
      }
      unserved.addAll(missed);
    }
    return new Share(listed(needed), List.of());
  }

  private boolean needs(HostRole role, ExportedFile file) {
    Set<SlurmProgram> readers = file.readers();
    return readers.contains(
            switch (role) {
              case COMPUTE -> SlurmProgram.SLURMD;
              case CONTROLLER -> SlurmProgram.SLURMCTLD;
              case LOGIN -> SlurmProgram.COMMANDS;
              case DATABASE -> SlurmProgram.SLURMDBD;
            })
        || (role != HostRole.DATABASE && readers.contains(SlurmProgram.COMMANDS))
        || (role == HostRole.CONTROLLER && isHandedOut(file));
  }

  /** Certificates are needed before anything can be fetched. */
  private static boolean isReadLocally(ExportedFile file) {
    return file.written().startsWith("/") || file.path().endsWith("_cert.pem");
  }

  private static boolean isServed(ExportedFile file, SlurmProgram asking, Release release) {
    if (file.written().contains("/")) {
      return false;
    }
    if (file.script() != null) {
      Release from = file.script().servedFrom();
      return from != null && release.atLeast(from);
    }
    Behaviour includes =
        asking == SlurmProgram.SLURMD
            ? Behaviour.INCLUDES_SERVED
            : Behaviour.INCLUDES_SERVED_TO_COMMANDS;
    return file.roots().stream().anyMatch(root -> root.isServedTo(asking, release))
        && (!file.isIncluded()
            || (release.has(includes) && !file.roots().contains(FileRole.PLUGSTACK_CONF)));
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

  /** A file stands for its includes, or the manifest would grow as hosts times files. */
  private static List<String> listed(List<ExportedFile> files) {
    return files.stream().filter(file -> !file.isIncluded()).map(ExportedFile::path).toList();
  }
}
