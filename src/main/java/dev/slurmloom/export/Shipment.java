package dev.slurmloom.export;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Digest;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.Include;
import dev.slurmloom.design.IncludePaths;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.release.Release;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One file on its way to the hosts.
 *
 * @param path in the export
 * @param target where Slurm will look for it
 * @param root the role of the file itself, or of the one that includes it
 * @param written the path on its Include line; empty if it has none
 */
record Shipment(DesignFile file, String path, String target, FileRole root, String written) {
  /** The files that Slurm reads, each followed by its includes. */
  static List<Shipment> of(Design design, Release release, String directory) {
    Map<String, Shipment> byPath = new LinkedHashMap<>();
    for (FileRole role : FileRole.named()) {
      design
          .file(role)
          .ifPresent(
              file ->
                  byPath.put(
                      role.fileName(),
                      new Shipment(
                          file, role.fileName(), directory + "/" + role.fileName(), role, "")));
      if (role != FileRole.TOPOLOGY_YAML) {
        for (Include include : IncludeWalk.from(role, design, release).includes()) {
          DesignFile file = include.file();
          if (file != null) {
            Shipment shipment = included(file, include, role, directory);
            byPath.putIfAbsent(shipment.path(), shipment);
          }
        }
      }
    }
    return List.copyOf(byPath.values());
  }

  private static Shipment included(
      DesignFile file, Include include, FileRole root, String directory) {
    String written = include.path().value();
    String target =
        written.startsWith("/")
            ? include.candidates().getLast()
            : IncludePaths.normalise(directory + "/" + file.path());
    return new Shipment(
        file,
        leavesFolder(file) ? Manifest.Item.OUTSIDE + target : file.path(),
        target,
        root,
        written);
  }

  private static boolean leavesFolder(DesignFile file) {
    return file.path().startsWith("/") || file.path().startsWith("../");
  }

  /** Where the design's folder has only a link to the file, the place that it leads to. */
  Optional<String> linkedTo() {
    return Optional.ofNullable(file.outside()).filter(_ -> !leavesFolder(file));
  }

  Manifest.Item item() {
    byte[] bytes = file.source().bytes();
    return new Manifest.Item(path, linkedTo().orElse(target), Digest.sha256(bytes), bytes.length);
  }
}
