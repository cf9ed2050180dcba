package dev.slurmloom.importing;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.stream.IntStream;

/** Imports texts, and reads back what came of it. */
final class Imports {
  private Imports() {}

  static Import of(ImportOptions options, String... texts) {
    return new Import(
        IntStream.range(0, texts.length)
            .mapToObj(
                i -> ForeignFile.of(SourceText.ofText("input" + (i + 1), texts[i])).orElseThrow())
            .toList(),
        options);
  }

  static ImportResult alone(String... texts) {
    return into(Design.EMPTY, texts);
  }

  static ImportResult into(Design design, String... texts) {
    return into(design, ImportOptions.NONE, texts);
  }

  static ImportResult into(Design design, ImportOptions options, String... texts) {
    return of(options, texts).into(design, Snapshot.of(design).cluster());
  }

  /** A slurm.conf with no topology. */
  static Design withNodes(String nodes) {
    return Designs.of(
        "slurm.conf",
        Designs.text(Designs.tree(nodes, ""), "slurm.conf")
            .replace("TopologyPlugin=topology/tree\n", ""));
  }

  /** The lines of topology.conf that are not comments. */
  static List<String> lines(ImportResult imported) {
    return Designs.text(imported.design(), "topology.conf")
        .lines()
        .filter(line -> !line.startsWith("#"))
        .toList();
  }

  static List<String> remarks(ImportResult imported, ImportRemark.Kind kind) {
    return ImportRemark.bySubject(
        imported.remarks().stream().filter(remark -> remark.kind() == kind).toList());
  }
}
