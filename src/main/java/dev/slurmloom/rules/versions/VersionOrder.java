package dev.slurmloom.rules.versions;

import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Optional;
import java.util.function.Consumer;

final class VersionOrder implements Rule {
  @Override
  public Description description() {
    return new Description(
        "version-order",
        Severity.ERROR,
        "A program is newer than a daemon that it talks to",
        """
        No release of Slurm understands a newer one, so the order must be slurmdbd >= slurmctld >= \
        slurmd >= commands. That is also the order in which to upgrade.

        Commands that are newer than only some nodes' slurmd are a warning: sbatch still works, \
        but srun may not reach those nodes.

        The fix changes only what slurmloom.json says; the hosts are yours to upgrade.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    DaemonClient.all(subject).forEach(client -> of(client).ifPresent(findings));
    DaemonVersions versions = subject.analysis().versions();
    versions
        .commands()
        .forEach(
            (release, hosts) -> {
              NodeSet older = NodeSet.unionOf(versions.slurmd().headMap(release).values());
              if (!older.isEmpty()
                  && versions.slurmctld().atLeast(release)
                  && versions.slurmdbd().atLeast(release)) {
                findings.accept(
                    finding(
                            "Slurm "
                                + release
                                + " on "
                                + Words.brief(Hostlist.fold(hosts))
                                + " is newer than slurmd on "
                                + Words.brief(subject.nodes().fold(older)),
                            "srun talks to slurmd directly, so from there it may fail to start"
                                + " tasks on these nodes. Commands are upgraded last.")
                        .withSeverity(
                            older.size() == subject.nodes().size()
                                ? Severity.ERROR
                                : Severity.WARNING)
                        .onNodes(subject.nodes().names(older))
                        .withFix(
                            Fix.unsafe(
                                VersionEdits.setCommands(hosts, versions.slurmd().firstKey()))));
              }
            });
  }

  Optional<Finding> of(DaemonClient client) {
    return client.servers().stream()
        .filter(server -> !server.release().atLeast(client.release()))
        .findFirst()
        .map(
            server ->
                finding(
                        client.label().get() + " is newer than " + server,
                        server.program()
                            + " cannot understand it, and refuses it with \"Incompatible versions"
                            + " of client and server code\". Upgrade "
                            + server.program()
                            + " first.")
                    .onNodes(client.nodes().get())
                    .withFix(
                        Fix.unsafe(
                            server.program().equals("slurmdbd")
                                ? VersionEdits.setSlurmdbd(client.release())
                                : client.move().apply(server.release()))));
  }
}
