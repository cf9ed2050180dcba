package dev.slurmloom.export.manifest;

import dev.slurmloom.cluster.hosts.HostRole;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Release;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/**
 * What an export holds, and which host needs what.
 *
 * @param name the cluster's, or the federation's
 * @param release slurmctld's, where the manifest states it
 * @param directory where slurm.conf lives on the hosts
 * @param absent files that would override the export if left on a host
 * @param deploy the hashes of the rollout's own files, by path; empty where version 1 gave none
 * @param members the folders of a federation's members, each with a manifest of its own
 */
public record Manifest(
    String name,
    Optional<Release> release,
    String directory,
    List<Item> files,
    List<String> absent,
    LeftBehind leftBehind,
    List<Entry> hosts,
    SortedMap<String, String> deploy,
    List<String> members) {
  public static final String FILE_NAME = "manifest.json";

  /**
   * One of Slurm's files.
   *
   * @param path in the export
   * @param target on a host
   * @param includedBy the files that stand for it in the hosts' lists
   * @param neverServed whether it is installed even on hosts that are served those files
   */
  public record Item(
      String path,
      String target,
      String sha256,
      long bytes,
      HostAccess access,
      List<String> includedBy,
      boolean neverServed) {
    /** Where files from outside the design's folder go in an export. */
    public static final String OUTSIDE = "outside";

    public boolean isFromOutside() {
      return path.equals(OUTSIDE + target);
    }

    private boolean isIn(Collection<String> paths) {
      return paths.contains(path) || includedBy.stream().anyMatch(paths::contains);
    }
  }

  /**
   * One host.
   *
   * @param files the paths of the files to install on it, each standing for its includes too
   * @param served those that it fetches from the controller, in configless mode
   * @param state {@code future} or {@code cloud} for a node that need not exist now; else empty
   */
  public record Entry(
      String name,
      String hostname,
      String address,
      List<HostRole> roles,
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
      return roles.stream().map(HostRole::word).toList();
    }

    /** Equal for hosts that need the same files in the same way. */
    public List<List<String>> needs() {
      return List.of(files, served);
    }
  }

  /** Every file to install on a host, includes too. */
  public List<Item> installedOn(Entry host) {
    Set<String> own = new HashSet<>(host.files());
    return files.stream()
        .filter(file -> file.isIn(own) || (file.neverServed() && file.isIn(host.served())))
        .toList();
  }

  /** Every file that a host fetches, includes too. */
  public List<Item> servedTo(Entry host) {
    Set<String> served = new HashSet<>(host.served());
    return files.stream().filter(file -> !file.neverServed() && file.isIn(served)).toList();
  }

  /** What must not be on a host. Its own slurm.conf would beat the one that it is served. */
  public List<String> absentOn(Entry host) {
    return host.isServed()
        ? files.stream()
            .filter(file -> file.path().equals(FileRole.SLURM_CONF.fileName()))
            .map(Item::target)
            .toList()
        : absent;
  }

  List<Entry> controllers() {
    return hosts.stream().filter(host -> host.roles().contains(HostRole.CONTROLLER)).toList();
  }

  /** The names of Slurm's files that the export does not hold, and that a host may still have. */
  public List<String> foreignNames() {
    Set<String> known = new HashSet<>(absent);
    files.forEach(file -> known.add(directory + "/" + file.path()));
    return FileRole.named().stream()
        .map(FileRole::fileName)
        .filter(name -> !known.contains(directory + "/" + name))
        .toList();
  }

  public Manifest following(Manifest earlier) {
    LeftBehind left = LeftBehind.between(earlier, this);
    return new Manifest(name, release, directory, files, absent, left, hosts, deploy, members);
  }

  public Manifest withDeploy(SortedMap<String, String> hashes) {
    return new Manifest(
        name, release, directory, files, absent, leftBehind, hosts, hashes, members);
  }
}
