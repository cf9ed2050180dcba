package dev.slurmloom.export;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.design.SlurmProgram;
import dev.slurmloom.export.manifest.HostAccess;
import dev.slurmloom.syntax.InputException;
import java.util.List;
import java.util.Set;

/** Keeps a private file as private on the hosts as its readers allow. */
final class Privacy {
  private Privacy() {}

  /**
   * Throws {@link InputException} if the file holds a private secret that would be published.
   *
   * @param served whether a configless controller hands the file out
   */
  static HostAccess onHosts(
      ExportedFile file, boolean isPrivate, boolean served, Settings settings) {
    boolean script = file.script() != null;
    HostAccess open =
        script ? new HostAccess("0755", HostAccess.PUBLIC.owner()) : HostAccess.PUBLIC;
    if (!isPrivate) {
      return open;
    }
    Set<SlurmProgram> readers = file.readers();
    // root reads anything, so only the daemons' other users count.
    List<String> users =
        readers.stream()
            .map(program -> program == SlurmProgram.SLURMD ? "SlurmdUser" : "SlurmUser")
            .flatMap(key -> settings.text(key).stream())
            .filter(user -> !user.equals("root") && !user.equals("0"))
            .distinct()
            .toList();
    String whyOpen;
    if (readers.contains(SlurmProgram.COMMANDS)) {
      whyOpen = "every user's Slurm commands must read it on the hosts";
    } else if (served) {
      whyOpen =
          "a configless controller serves it, and slurmd keeps a copy that every user can read";
    } else if (users.size() > 1) {
      whyOpen = "both " + String.join(" and ", users) + " must read it on the hosts";
    } else {
      return new HostAccess(script ? "0700" : "0600", users.isEmpty() ? "root" : users.getFirst());
    }
    if (FileSecrets.areIn(file.file().source())) {
      throw new InputException(
          file.file().path()
              + ": is private and holds a password or token, but "
              + whyOpen
              + ". Nothing is exported. Take the secret out or, if all users may know it, let them"
              + " read the file (chmod o+r).");
    }
    return open;
  }
}
