package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.YamlComments;
import dev.slurmloom.edit.splice.YamlPatch;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes what topology.yaml says as a topology.conf, and has slurm.conf switch it on. */
final class YamlToConf {
  private YamlToConf() {}

  static Design convert(Design design, Cluster cluster) {
    Topology topology = cluster.topologies().standard();
    check(cluster, topology);
    SourceText yaml = design.file(FileRole.TOPOLOGY_YAML).orElseThrow().source();
    DesignFile old = ConfUnitWriter.fileOf(design);
    Patch.requireWritable(old);
    List<String> lines = lines(topology, yaml, cluster.release());
    if (!old.source().raw().isBlank()) {
      lines.addAll(List.of("", "# What this file said while topology.yaml overrode it:"));
      old.source().raw().lines().forEach(line -> lines.add("#" + line));
    }
    ConfPatch patch =
        new ConfPatch(
            FormatEdits.drop(design, yaml)
                .with(old.withRaw(String.join(yaml.newline(), lines) + yaml.newline())));
    TopologyListEdits.choices(cluster, topology.name())
        .forEach(line -> patch.unset(line, "Topology"));
    Design converted =
        TopologyListEdits.renameOnNodes(patch, cluster, topology.name(), Topology.DEFAULT_NAME);
    return cluster.hasSlurmConf()
        ? SettingEdits.set("TopologyPlugin", "topology/" + topology.kind().plugin())
            .apply(converted, cluster.after(converted))
        : converted;
  }

  private static void check(Cluster cluster, Topology topology) {
    for (TopologyFlaw flaw : cluster.topologies().flaws()) {
      if (flaw.kind() != TopologyFlaw.Kind.NODE_PLACEMENT) {
        throw new EditRefused("Mend " + flaw.span() + " first: what it says would be lost.");
      }
    }
    List<String> names = cluster.topologies().all().stream().map(Topology::name).toList();
    if (names.size() > 1) {
      throw new EditRefused(
          "topology.conf holds one topology, and topology.yaml has "
              + names.size()
              + ": "
              + Words.brief(String.join(", ", names))
              + ".");
    }
    if (!TopologyKind.inConf().contains(topology.kind())) {
      throw new EditRefused(
          "topology.conf cannot describe a " + topology.kind().plugin() + " topology.");
    }
    FormatEdits.requireReadable(topology.kind(), cluster.release());
    if (topology.kind() == TopologyKind.TREE
        && cluster.selectType().equals("linear")
        && cluster.release().has(Behaviour.LINEAR_WITH_TREE_FATAL)) {
      throw new EditRefused(
          "Slurm "
              + cluster.release()
              + " does not start with select/linear and a tree in topology.conf.");
    }
  }

  private static List<String> lines(Topology topology, SourceText yaml, Release release) {
    NavigableMap<Integer, String> comments = YamlComments.in(yaml);
    List<String> lines = new ArrayList<>();
    List<Declaration> units =
        Stream.concat(topology.units().stream(), topology.repeatedUnits().stream())
            .map(TopologyUnit::declaration)
            .filter(Objects::nonNull)
            .sorted(Comparator.comparingInt(unit -> unit.span().start()))
            .toList();
    for (Declaration unit : units) {
      lines.addAll(take(comments, unit.span().start()));
      lines.add(
          Stream.concat(
                  Stream.of(line(topology.kind(), unit, release).raw(null)),
                  take(comments, YamlPatch.endOfLine(unit.span())).stream())
              .collect(Collectors.joining(" ")));
    }
    lines.addAll(comments.values());
    if (topology instanceof Blocks blocks && !blocks.sizes().isEmpty()) {
      if (!release.has(Behaviour.BLOCK_SIZES)) {
        throw new EditRefused("Block sizes need Slurm " + Behaviour.BLOCK_SIZES.since() + ".");
      }
      lines.add(
          NewConfLine.of(
                  "BlockSizes",
                  blocks.sizes().stream().map(Blocks.Size::text).collect(Collectors.joining(",")))
              .raw(null));
    }
    return lines;
  }

  private static NewConfLine line(TopologyKind kind, Declaration unit, Release release) {
    String name = unit.pair(kind.yamlNameKey()).orElseThrow().value();
    Optional<Pair> nodes = unit.pair("nodes");
    Optional<Pair> children = unit.pair("children");
    if (kind == TopologyKind.TREE) {
      if (nodes.isPresent() == children.isPresent()
          && (nodes.isPresent() || !release.has(Behaviour.EMPTY_SWITCH_ALLOWED))) {
        throw new EditRefused(
            "In topology.conf, " + name + " must have either nodes or switches under it.");
      }
      if (name.length() > NewNames.MAX_LENGTH && release.has(Behaviour.LONG_SWITCH_NAME_FATAL)) {
        throw new EditRefused(
            "topology.conf takes names of at most "
                + NewNames.MAX_LENGTH
                + " characters; rename "
                + name
                + " first.");
      }
    }
    NewConfLine line = NewConfLine.of(kind.recordKey(), name);
    return nodes
        .map(pair -> line.with("Nodes", oneWord(pair)))
        .or(() -> children.map(pair -> line.with("Switches", oneWord(pair))))
        .orElse(line);
  }

  /** YAML may part a list's items with blanks and line breaks. */
  private static String oneWord(Pair list) {
    return list.value().strip().replaceAll("[,\\s]*\\s[,\\s]*", ",");
  }

  private static List<String> take(NavigableMap<Integer, String> comments, int before) {
    List<String> taken = List.copyOf(comments.headMap(before).values());
    comments.headMap(before).clear();
    return taken;
  }
}
