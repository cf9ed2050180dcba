package dev.slurmloom.export;

import dev.slurmloom.cluster.Role;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Release;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * What an export holds, and which host needs what.
 *
 * @param name the cluster's, or the federation's
 * @param release slurmctld's, where the manifest states it
 * @param absent files that would override the export if left on a host
 * @param deploy the rollout's own files
 * @param members the folders of a federation's members, each with a manifest of its own
 */
public record Manifest(
    String name,
    Optional<Release> release,
    List<Item> files,
    List<String> absent,
    List<Entry> hosts,
    List<String> deploy,
    List<String> members) {
  public static final String FILE_NAME = "manifest.json";

  /**
   * One of Slurm's files.
   *
   * @param path in the export
   * @param target on a host
   */
  public record Item(String path, String target, String sha256, long bytes) {
    /** Where files from outside the design's folder go in an export. */
    static final String OUTSIDE = "outside";

    public boolean isFromOutside() {
      return path.equals(OUTSIDE + target);
    }
  }

  /**
   * One host.
   *
   * @param files the paths of the files to install on it
   * @param served those that it fetches from the controller, in configless mode
   * @param state {@code future} or {@code cloud} for a node that need not exist now; else empty
   */
  public record Entry(
      String name,
      String hostname,
      String address,
      List<Role> roles,
      String release,
      List<String> files,
      List<String> served,
      String state) {
    public boolean isServed() {
      return !served.isEmpty();
    }

    /** Whether a rollout goes to it. */
    public boolean takesPart() {
      return state.isEmpty() && (!files.isEmpty() || isServed());
    }

    public List<String> roleWords() {
      return roles.stream().map(Role::word).toList();
    }
  }

  public List<Item> files(List<String> paths) {
    return files.stream().filter(file -> paths.contains(file.path())).toList();
  }

  /** What must not be on a host. Its own slurm.conf would beat the one that it is served. */
  public List<String> absentOn(Entry host) {
    return host.isServed()
        ? files(List.of(FileRole.SLURM_CONF.fileName())).stream().map(Item::target).toList()
        : absent;
  }

  Manifest withDeploy(Collection<String> paths) {
    return new Manifest(name, release, files, absent, hosts, List.copyOf(paths), members);
  }
}
