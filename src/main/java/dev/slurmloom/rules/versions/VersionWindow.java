package dev.slurmloom.rules.versions;

import dev.slurmloom.release.Release;
import dev.slurmloom.release.ReleaseCompatibility;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;

final class VersionWindow implements Rule {
  @Override
  public Description description() {
    return new Description(
        "version-window",
        Severity.ERROR,
        "A program is too old for a daemon that it talks to",
        """
        Each major release understands the two before it, and from 24.11 the three before it. \
        slurmctld must be within slurmdbd's window, slurmd within slurmctld's, and commands within \
        both, because sacct and sacctmgr talk to slurmdbd directly.

        The fix changes only what slurmloom.json says; the hosts are yours to upgrade.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    DaemonClient.all(subject).forEach(client -> of(client).ifPresent(findings));
  }

  Optional<Finding> of(DaemonClient client) {
    return client.servers().stream()
        .filter(
            server -> !client.release().atLeast(ReleaseCompatibility.oldestFor(server.release())))
        .max(Comparator.comparing(DaemonClient.Server::release))
        .map(
            server -> {
              Release oldest = ReleaseCompatibility.oldestFor(server.release());
              return finding(
                      client.label().get() + " is too old for " + server,
                      server
                          + " understands nothing before "
                          + oldest
                          + ", and refuses it with \"Incompatible versions of client and server"
                          + " code\".")
                  .onNodes(client.nodes().get())
                  .withFix(Fix.unsafe(client.move().apply(oldest)));
            });
  }
}
