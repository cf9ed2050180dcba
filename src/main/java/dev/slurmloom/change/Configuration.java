package dev.slurmloom.change;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** One side of a change: a design, and the cluster that Slurm reads from it. */
public record Configuration(Design design, Cluster cluster) {
  DaemonVersions versions() {
    return new DaemonVersions(cluster, design.notes());
  }

  /** The text of each file, by the path under which Slurm finds it. */
  public SortedMap<String, String> contents() {
    SortedMap<String, String> contents = new TreeMap<>();
    design.files().values().stream()
        .filter(file -> !file.role().isFabricTable())
        .forEach(file -> contents.put(file.deployedPath(), file.source().raw()));
    return contents;
  }

  /** What a file says, its includes too; without comments and layout where Slurm's form tells. */
  public List<String> meaning(FileRole role) {
    return FileRole.withIncludes().contains(role)
        ? meaning(walk(role).lines())
        : design.file(role).map(file -> file.source().raw()).stream().toList();
  }

  static List<String> meaning(List<ConfLine> lines) {
    return lines.stream()
        .filter(line -> line.wordCount() > 0)
        .map(line -> line.pairs().toString() + line.strays().stream().map(Span::raw).toList())
        .toList();
  }

  IncludeWalk walk(FileRole role) {
    return IncludeWalk.from(role, design, cluster.release());
  }
}
