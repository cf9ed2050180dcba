package dev.slurmloom.cluster.hosts;

import dev.slurmloom.design.notes.NoteMap;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.ReleaseNotes;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What slurmloom.json says about hosts and their releases. An entry that cannot be read counts for
 * nothing, and is one of the {@link #faults}.
 */
public final class VersionNotes {

  private final List<String> faults = new ArrayList<>();
  private final Optional<Release> slurmdbd;
  private final SortedMap<Release, List<String>> slurmd;
  private final SortedMap<Release, List<String>> commands;
  private final List<String> loginHosts;

  public VersionNotes(Notes notes) {
    ReleaseNotes versions = notes.versions();
    this.slurmdbd =
        Optional.ofNullable(versions.slurmdbd())
            .flatMap(label -> release(label, ReleaseNotes.SLURMDBD));
    this.slurmd = byRelease(versions.slurmd(), ReleaseNotes.SLURMD);
    this.commands = byRelease(versions.commands(), ReleaseNotes.COMMANDS);
    this.loginHosts = names(Optional.ofNullable(notes.loginHosts()), ReleaseNotes.LOGIN_HOSTS);
  }

  public Optional<Release> slurmdbd() {
    return slurmdbd;
  }

  /** The names listed under each release, defined or not. */
  public SortedMap<Release, List<String>> slurmd() {
    return slurmd;
  }

  public SortedMap<Release, List<String>> commands() {
    return commands;
  }

  /** The login hosts, and every other host that is listed as running commands. */
  public List<String> loginHosts() {
    return Hostlist.sort(
        Stream.concat(loginHosts.stream(), commands.values().stream().flatMap(List::stream))
            .toList());
  }

  public List<String> loginHostsWithoutRelease() {
    Set<String> listed =
        commands.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    return loginHosts.stream().filter(host -> !listed.contains(host)).toList();
  }

  public List<String> faults() {
    return Collections.unmodifiableList(faults);
  }

  private SortedMap<Release, List<String>> byRelease(NoteMap<String> listed, String program) {
    SortedMap<Release, List<String>> hosts = new TreeMap<>();
    Set<String> seen = new HashSet<>();
    List<String> repeated = new ArrayList<>();
    for (String label : listed.values().keySet()) {
      Optional<Release> release = release(label, program);
      for (String name :
          release.isEmpty()
              ? List.<String>of()
              : List.copyOf(new LinkedHashSet<>(names(listed.get(label), label)))) {
        (seen.add(name) ? hosts.computeIfAbsent(release.get(), _ -> new ArrayList<>()) : repeated)
            .add(name);
      }
    }
    if (!repeated.isEmpty()) {
      faults.add(
          "\""
              + program
              + "\" lists "
              + Words.brief(Hostlist.fold(repeated))
              + " under several releases");
    }
    return Collections.unmodifiableSortedMap(hosts);
  }

  private Optional<Release> release(String label, String program) {
    Optional<Release> release = Release.parse(label);
    if (release.isEmpty()) {
      faults.add(
          "\""
              + program
              + "\" names "
              + Words.brief(label)
              + ", which is not a Slurm release from "
              + Release.values()[0]
              + " to "
              + Release.newest());
    }
    return release;
  }

  private List<String> names(Optional<String> hostlist, String key) {
    try {
      return hostlist.map(Hostlist::expand).orElse(List.of());
    } catch (HostlistException e) {
      faults.add("\"" + key + "\" is not a host list: " + e.getMessage());
      return List.of();
    }
  }
}
