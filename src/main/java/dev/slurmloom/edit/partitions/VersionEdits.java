package dev.slurmloom.edit.partitions;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.cluster.hosts.VersionNotes;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.NoteMap;
import dev.slurmloom.edit.BatchableChange;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NamedNodes;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits of which hosts run which release, and of partitions that mix releases. */
public final class VersionEdits {
  private static final BatchableChange.Maker<String> SPLITTING = VersionEdits::split;

  private VersionEdits() {}

  public static Edit setSlurmdbd(Release release) {
    return Edit.ofNotes(
        "Set slurmdbd to " + release,
        notes -> notes.withVersions(all -> all.withSlurmdbd(release)));
  }

  /** Points slurm.conf at a slurmdbd, given as {@code host} or {@code host:port}. */
  public static Edit useSlurmdbd(String address) {
    String[] parts = address.split(":", 2);
    if (parts[0].isEmpty()) {
      throw new EditRefused("Name the host that runs slurmdbd.");
    }

    List<Edit> steps =
        new ArrayList<>(
            List.of(
                SettingEdits.set("AccountingStorageType", "accounting_storage/slurmdbd"),
                SettingEdits.set("AccountingStorageHost", parts[0])));
    if (parts.length > 1) {
      steps.add(SettingEdits.set("AccountingStoragePort", parts[1]));
    }
    return Edit.sequence("Use slurmdbd", steps);
  }

  /** For a host list that the user typed: refuses names that slurm.conf does not define. */
  public static Edit setSlurmdOfDefined(String hostlist, Release release) {
    List<String> nodes = Hostlist.expand(hostlist);
    Edit edit = setSlurmd(nodes, release);
    return new Edit(
        edit.name(),
        (design, cluster) -> {
          if (NamedNodes.defined(cluster, nodes).isEmpty()) {
            throw new EditRefused("Name at least one node.");
          }
          return edit.apply(design, cluster);
        });
  }

  /** For a release that the user typed. An empty one makes the nodes follow slurmctld. */
  public static Edit setSlurmdAsTyped(Collection<String> nodes, String typed) {
    Optional<Release> release = Release.parse(typed);
    if (release.isEmpty() && !typed.isEmpty()) {
      throw new EditRefused(Words.brief(typed) + " is not a release of Slurm, such as 24.11.");
    }
    return setSlurmd(nodes, release.orElse(null));
  }

  /** Null makes the nodes follow slurmctld. */
  public static Edit setSlurmd(Collection<String> nodes, @Nullable Release release) {
    return Edit.ofNotes(
        release == null ? "Let slurmd follow slurmctld" : "Set slurmd to " + release,
        notes ->
            notes.withVersions(
                all ->
                    all.withSlurmd(
                        written ->
                            assign(written, new VersionNotes(notes).slurmd(), nodes, release))));
  }

  public static Edit setCommands(Collection<String> hosts, Release release) {
    return Edit.ofNotes(
        "Set commands to " + release,
        notes ->
            notes.withVersions(
                all ->
                    all.withCommands(
                        written ->
                            assign(written, new VersionNotes(notes).commands(), hosts, release))));
  }

  /** A host that is no longer one loses its release too. */
  public static Edit setLoginHosts(String hostlist) {
    return Edit.ofNotes(
        "Set login hosts",
        notes -> {
          Set<String> hosts = Set.copyOf(Hostlist.expand(hostlist));
          VersionNotes before = new VersionNotes(notes);
          List<String> gone =
              before.loginHosts().stream().filter(host -> !hosts.contains(host)).toList();
          return notes
              .withVersions(
                  all ->
                      all.withCommands(written -> assign(written, before.commands(), gone, null)))
              .withLoginHosts(folded(hosts.stream()));
        });
  }

  /**
   * The partition keeps the nodes of its commonest release. Each other release gets a copy of its
   * line, straight after it so that the same DEFAULT lines apply.
   */
  public static Edit splitByRelease(String name) {
    return Edit.joinable("Make a partition for each version", SPLITTING, name);
  }

  private static Design split(Design design, Cluster cluster, List<String> names) {
    DaemonVersions versions = new DaemonVersions(cluster, design.notes());
    ConfPatch patch = new ConfPatch(design);
    for (String name : new LinkedHashSet<>(names)) {
      Partition partition = PartitionEdits.named(cluster, name);
      SortedMap<Release, NodeSet> parts = versions.slurmdAmong(partition.nodes());
      Optional<Release> kept =
          parts.reversed().entrySet().stream()
              .max(Comparator.comparingInt(part -> part.getValue().size()))
              .map(Map.Entry::getKey);
      kept.map(release -> parts.remove(release))
          .ifPresent(nodes -> PartitionEdits.hold(patch, cluster, partition, nodes, Set.of()));
      parts.forEach(
          (release, nodes) ->
              patch.insertAfter(partition.line(), copy(cluster, partition, release, nodes)));
    }
    return patch.apply();
  }

  private static NewConfLine copy(
      Cluster cluster, Partition partition, Release release, NodeSet nodes) {
    String name = partition.name() + "-" + release.label().replace(".", "");
    while (cluster.partition(name).isPresent()) {
      name += "b";
    }
    return PartitionSplits.copy(cluster, partition, name, nodes);
  }

  /** Entries that cannot be read stay as they are, for the user to mend. */
  private static NoteMap<String> assign(
      NoteMap<String> written,
      Map<Release, List<String>> listed,
      Collection<String> hosts,
      @Nullable Release to) {
    Set<String> moved = Set.copyOf(hosts);
    NoteMap<String> lists = written;
    for (Release release : Release.values()) {
      List<String> before = listed.getOrDefault(release, List.of());
      if (release == to || before.stream().anyMatch(moved::contains)) {
        for (String label : written.values().keySet()) {
          lists =
              Release.parse(label).equals(Optional.of(release)) ? lists.with(label, null) : lists;
        }
        Stream<String> kept = before.stream().filter(name -> !moved.contains(name));
        lists =
            lists.with(
                release.label(),
                folded(release == to ? Stream.concat(kept, hosts.stream()) : kept));
      }
    }
    return lists;
  }

  private static @Nullable String folded(Stream<String> names) {
    String list = Hostlist.fold(names.toList());
    return list.isEmpty() ? null : list;
  }
}
