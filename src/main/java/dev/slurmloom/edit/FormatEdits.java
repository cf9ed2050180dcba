package dev.slurmloom.edit;

import dev.slurmloom.cluster.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.SourceText;
import java.util.Optional;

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
          if (target == FileRole.TOPOLOGY_YAML && !cluster.release().has(Behaviour.TOPOLOGY_YAML)) {
            throw new EditRefused(
                "Slurm "
                    + cluster.release()
                    + " does not read topology.yaml, which needs "
                    + Behaviour.TOPOLOGY_YAML.since()
                    + ".");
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

  static Optional<Behaviour> needs(TopologyKind kind) {
    return switch (kind) {
      case TREE, FLAT -> Optional.empty();
      case BLOCK -> Optional.of(Behaviour.BLOCKS);
      case RING -> Optional.of(Behaviour.RINGS);
      case TORUS -> Optional.of(Behaviour.TORUSES);
    };
  }

  static void requireReadable(TopologyKind kind, Release release) {
    Names.require(
        needs(kind)
            .filter(needed -> !release.has(needed))
            .map(
                needed ->
                    "Slurm "
                        + release
                        + " has no "
                        + kind.plugin()
                        + " topology, which needs "
                        + needed.since()
                        + "."));
  }

  static Design drop(Design design, SourceText file) {
    design.file(file.path()).ifPresent(Patch::requireWritable);
    return design.without(file.path());
  }
}
