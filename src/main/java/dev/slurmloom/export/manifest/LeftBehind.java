package dev.slurmloom.export.manifest;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What earlier exports to the same folder had, and this one has not.
 *
 * @param files as they were last exported
 * @param controllers the addresses of hosts that must no longer run slurmctld
 */
public record LeftBehind(List<Manifest.Item> files, List<String> controllers) {
  public static final LeftBehind NOTHING = new LeftBehind(List.of(), List.of());

  /** An export of another cluster, or for another folder on the hosts, leaves nothing behind. */
  static LeftBehind between(Manifest earlier, Manifest now) {
    if (!earlier.name().equals(now.name()) || !earlier.directory().equals(now.directory())) {
      return NOTHING;
    }
    Set<String> targets = new HashSet<>();
    now.files().forEach(file -> targets.add(file.target()));
    List<Manifest.Item> files = new ArrayList<>(earlier.files());
    files.addAll(earlier.leftBehind().files());
    files.removeIf(file -> !targets.add(file.target()));

    Set<String> controllers = new TreeSet<>(earlier.leftBehind().controllers());
    earlier.controllers().forEach(host -> controllers.add(host.address()));
    now.controllers()
        .forEach(host -> List.of(host.address(), host.name()).forEach(controllers::remove));
    earlier.controllers().stream()
        .filter(
            host -> now.controllers().stream().anyMatch(same -> same.name().equals(host.name())))
        .forEach(host -> controllers.remove(host.address()));
    return new LeftBehind(List.copyOf(files), List.copyOf(controllers));
  }
}
