package dev.slurmloom.workspace.open;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.importing.listing.NodesJson;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a file that was named outright is to Slurm: its content tells, and only then its name. */
final class FileRoleGuess {
  private static final Pattern YAML =
      Pattern.compile("(?m)^[-\\[{ \\t]*+[\"']?topology[\"']?[ \\t]*+:");
  private static final Pattern CLUSTER =
      starting("ClusterName|SlurmctldHost|ControlMachine|PartitionName|SelectType|TopologyPlugin");
  private static final Pattern TOPOLOGY = starting("SwitchName|BlockName|BlockSizes|RingName");
  private static final Pattern GRES = starting("(?:NodeName=\\S++[ \\t]++)?(?:Name|AutoDetect)");
  private static final Pattern NODES = starting("NodeName");

  /** What another program wrote in words like those of Slurm's files. */
  private record Lookalike(String name, Pattern telltale) {
    Lookalike(String name, String telltale) {
      this(name, Pattern.compile(telltale, Pattern.MULTILINE));
    }
  }

  private static final List<Lookalike> LOOKALIKES =
      List.of(
          new Lookalike("the output of scontrol show config", "^Configuration data as of "),
          new Lookalike("the output of scontrol show partition", " TotalCPUs=\\d++ TotalNodes=\\d"),
          new Lookalike(
              "JSON from Slurm's commands or slurmrestd",
              "\\A\\s*+\\{\\s*+\"(?:meta|nodes|partitions|jobs|sinfo)\""),
          new Lookalike(
              "a containerlab file", "^topology:\\s++(?:nodes|kinds|defaults|links|groups):"),
          new Lookalike(
              "Cisco's show lldp neighbors detail (the table, without detail, will do)",
              "^Chassis id: \\S[^\\n]*+\\nPort id: "),
          new Lookalike("lldpctl's XML (its other formats will do)", "^<lldp label="),
          new Lookalike("a RacksDB file", "^(?:infrastructures|datacenters):\\s"),
          new Lookalike(
              "ibdiagnet's net_dump", "^\"[^\"\\n]*+\", [^,\\n]*+, 0x\\p{XDigit}++, LID \\d"),
          new Lookalike(
              "the .lst file of OpenSM or ibdiagnet",
              "^\\{ (?:SW|CA)\\S*+ Ports:\\p{XDigit}++ SystemGUID:"),
          new Lookalike(
              "a list of Omni-Path links",
              "^Rate ++NodeGUID ++Port ++Type ++Name|^0x\\p{XDigit}++;\\d++;(?:FI|SW);"),
          new Lookalike(
              "the output of nvidia-smi topo -m, about one host's GPUs",
              "\\A(?:#.*+\\n|\\s)*+GPU0\\s.*CPU Affinity"));

  private FileRoleGuess() {}

  /** What a file is instead, if it would pass for one of Slurm's and is not named like one. */
  static Optional<String> lookalike(SourceText file, String fileName) {
    if (byName(fileName).isPresent()) {
      return Optional.empty();
    }
    SourceText clean = Listing.skim(file);
    String text = clean.raw();
    return NODES.matcher(text).find() || NodesJson.listsNodes(clean)
        ? Optional.empty()
        : LOOKALIKES.stream()
            .filter(each -> each.telltale().matcher(text).find())
            .map(Lookalike::name)
            .findFirst();
  }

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
    return byName(fileName)
        .or(() -> Optional.of(FileRole.SLURM_CONF).filter(_ -> NODES.matcher(text).find()));
  }

  private static Optional<FileRole> byName(String fileName) {
    return FileRole.named().stream()
        .filter(role -> fileName.startsWith(role.fileName()))
        .findFirst();
  }

  private static Pattern starting(String keys) {
    return Pattern.compile("(?im)^[ \\t]*+(?:" + keys + ")[ \\t]*+=");
  }
}
