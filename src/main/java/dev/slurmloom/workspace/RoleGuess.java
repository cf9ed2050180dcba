package dev.slurmloom.workspace;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.syntax.SourceText;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a file that was named outright is to Slurm: its content tells, and only then its name. */
final class RoleGuess {
  private static final Pattern YAML =
      Pattern.compile("(?m)^[-\\[{ \\t]*+[\"']?topology[\"']?[ \\t]*+:");
  private static final Pattern CLUSTER =
      starting("ClusterName|SlurmctldHost|ControlMachine|PartitionName|SelectType|TopologyPlugin");
  private static final Pattern TOPOLOGY = starting("SwitchName|BlockName|BlockSizes|RingName");
  private static final Pattern GRES = starting("(?:NodeName=\\S++[ \\t]++)?(?:Name|AutoDetect)");
  private static final Pattern NODES = starting("NodeName");

  private RoleGuess() {}

  static Optional<FileRole> of(SourceText source, String fileName) {
    String text = source.raw().substring(source.contentStart());
    if (CLUSTER.matcher(text).find()) {
      return Optional.of(FileRole.SLURM_CONF);
    }
    if (TOPOLOGY.matcher(text).find()) {
      return Optional.of(FileRole.TOPOLOGY_CONF);
    }
    if (YAML.matcher(text).find()) {
      return Optional.of(FileRole.TOPOLOGY_YAML);
    }
    if (GRES.matcher(text).find()) {
      return Optional.of(FileRole.GRES_CONF);
    }
    return FileRole.named().stream()
        .filter(role -> fileName.startsWith(role.fileName()))
        .findFirst()
        .or(() -> Optional.of(FileRole.SLURM_CONF).filter(_ -> NODES.matcher(text).find()));
  }

  private static Pattern starting(String keys) {
    return Pattern.compile("(?im)^[ \\t]*+(?:" + keys + ")[ \\t]*+=");
  }
}
