package dev.slurmloom.export.verify;

import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.export.rollout.RolloutHosts;
import dev.slurmloom.export.rollout.ShellWords;
import dev.slurmloom.hostlist.Hostlist;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The command that gathers a {@link HostReport}. */
public final class ReportCommand {
  /** Where a configless slurmd links to the files that it has fetched. */
  static final String CACHE = "/run/slurm/conf/";

  private ReportCommand() {}

  /** For clush. With pdsh, {@code pdsh -w} takes the same words. */
  public static String of(List<Manifest> manifests) {
    Set<String> addresses = new HashSet<>();
    Set<String> paths = new LinkedHashSet<>();
    Set<String> directories = new LinkedHashSet<>();
    Set<String> others = new LinkedHashSet<>();
    for (Manifest manifest : manifests) {
      manifest.files().forEach(file -> paths.add(file.target()));
      manifest.leftBehind().files().forEach(file -> paths.add(file.target()));
      paths.addAll(manifest.absent());
      directories.add(manifest.directory());
      others.addAll(manifest.foreignNames());
      manifest.leftBehind().controllers().stream()
          .filter(RolloutHosts::isPlainAddress)
          .forEach(addresses::add);
      Set<List<List<String>>> seen = new HashSet<>();
      for (Manifest.Entry host : manifest.hosts()) {
        if (host.takesPart() && RolloutHosts.isPlain(host)) {
          addresses.add(host.address());
          if (seen.add(host.needs())) {
            manifest.servedTo(host).forEach(file -> paths.add(CACHE + file.path()));
          }
        }
      }
    }
    String onEachHost =
        "sha256sum %s 2>&1; for d in %s; do cd \"$d\" && sha256sum %s .slurmloom/$(uname -n)/pending; done 2>/dev/null; for d in slurmd slurmctld; do echo daemon $d $(systemctl is-active $d 2>/dev/null); done"
            .formatted(
                ShellWords.quoted(paths.stream()),
                ShellWords.quoted(directories.stream()),
                ShellWords.quoted(others.stream()));
    return "clush -b -w "
        + ShellWords.quoted(Hostlist.fold(addresses))
        + " "
        + ShellWords.quoted(onEachHost);
  }
}
