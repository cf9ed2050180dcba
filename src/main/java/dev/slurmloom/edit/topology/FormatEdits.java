package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.SourceText;

/** Converts between topology.conf and topology.yaml, with their comments. */
public final class FormatEdits {
  private FormatEdits() {}

  /**
   * Replaces the topology file by one of the other form. A design that is in that form already, or
   * has no topology, stays as it is. Refuses a form that the release cannot read, or that cannot
   * say all that the design does.
   */
  public static Edit convert(FileRole target) {
    if (target != FileRole.TOPOLOGY_CONF && target != FileRole.TOPOLOGY_YAML) {
      throw new IllegalArgumentException(target + " is not a topology file");
    }
    return new Edit(
        "Convert to " + target.fileName(),
        (design, cluster) -> {
          if (target == FileRole.TOPOLOGY_YAML) {
            requireYaml(cluster.release());
          }
          FileRole source = cluster.topologies().source();
          if (source == null || source == target) {
            return design;
          }
          return target == FileRole.TOPOLOGY_YAML
              ? ConfToYaml.convert(design, cluster)
              : YamlToConf.convert(design, cluster);
        });
  }

  static void requireYaml(Release release) {
    if (!release.has(Behaviour.TOPOLOGY_YAML)) {
      throw new EditRefused(
          "Slurm %s does not read topology.yaml, which needs %s."
              .formatted(release, Behaviour.TOPOLOGY_YAML.since()));
    }
  }

  static void requireReadable(TopologyKind kind, Release release) {
    if (!kind.existsOn(release)) {
      throw new EditRefused(
          "Slurm %s has no %s topology, which needs %s."
              .formatted(release, kind.plugin(), kind.since().orElseThrow()));
    }
  }

  static Design drop(Design design, SourceText file) {
    design.file(file.path()).ifPresent(Patch::requireWritable);
    return design.without(file.path());
  }
}
