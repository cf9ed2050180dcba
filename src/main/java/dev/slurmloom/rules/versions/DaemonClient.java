package dev.slurmloom.rules.versions;

import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Programs of one release, and the daemons that they talk to.
 *
 * @param label such as {@code slurmd 23.11 on old[01-40]}
 * @param nodes the nodes that run it, if it is slurmd
 * @param move the edit that notes another release for it
 * @param servers nearest first
 */
record DaemonClient(
    Supplier<String> label,
    Release release,
    Supplier<List<String>> nodes,
    Function<Release, Edit> move,
    List<Server> servers) {
  /** A daemon that must understand a client. */
  record Server(String program, Release release) {
    @Override
    public String toString() {
      return program + " " + release;
    }
  }

  static List<DaemonClient> all(Subject subject) {
    DaemonVersions versions = subject.analysis().versions();
    Server slurmdbd = new Server("slurmdbd", versions.slurmdbd());
    Server slurmctld = new Server("slurmctld", versions.slurmctld());
    List<DaemonClient> clients = new ArrayList<>();
    clients.add(slurmctld(versions.slurmctld(), versions.slurmdbd()));
    versions
        .slurmd()
        .forEach(
            (release, nodes) ->
                clients.add(
                    new DaemonClient(
                        () ->
                            "slurmd " + release + " on " + Words.brief(subject.nodes().fold(nodes)),
                        release,
                        () -> subject.nodes().names(nodes),
                        to -> VersionEdits.setSlurmd(subject.nodes().names(nodes), to),
                        List.of(slurmctld))));
    clients.addAll(commands(versions, List.of(slurmctld, slurmdbd)));
    return clients;
  }

  /** A cluster's clients of a slurmdbd that it shares with others. */
  static List<DaemonClient> ofSlurmdbd(DaemonVersions versions, Release slurmdbd) {
    return Stream.concat(
            Stream.of(slurmctld(versions.slurmctld(), slurmdbd)),
            commands(versions, List.of(new Server("slurmdbd", slurmdbd))).stream())
        .toList();
  }

  private static List<DaemonClient> commands(DaemonVersions versions, List<Server> servers) {
    return versions.commands().entrySet().stream()
        .map(
            group ->
                new DaemonClient(
                    () ->
                        "Slurm "
                            + group.getKey()
                            + " on "
                            + Words.brief(Hostlist.fold(group.getValue())),
                    group.getKey(),
                    List::of,
                    to -> VersionEdits.setCommands(group.getValue(), to),
                    servers))
        .toList();
  }

  private static DaemonClient slurmctld(Release release, Release slurmdbd) {
    return new DaemonClient(
        () -> "slurmctld " + release,
        release,
        List::of,
        to -> Edit.ofNotes("Set slurmctld to " + to, notes -> notes.withRelease(to)),
        List.of(new Server("slurmdbd", slurmdbd)));
  }
}
