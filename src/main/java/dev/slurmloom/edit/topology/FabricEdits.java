package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.HostlistFunctionEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.YamlPatch;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.text.SourceText;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Edits of many units at once, as imports, generators and Simplify make them. */
public final class FabricEdits {
  /** Comments that a blank line parts from the first unit are about the file, not the unit. */
  private static final Pattern BLANK_LINE = Pattern.compile("(?m)^[ \\t]*\\r?\\n");

  private FabricEdits() {}

  /** Adds leaves with their nodes and, lowest first, switches with their children. */
  public static Edit addAll(
      String topology, Map<String, List<String>> leaves, Map<String, List<String>> parents) {
    return TopologyChange.edit(
        "Add " + NewNames.brief(leaves.keySet()),
        topology,
        change -> {
          leaves.forEach((name, nodes) -> change.put(change.add(name), nodes));
          parents.forEach((name, children) -> change.addLinks(change.add(name).name, children));
        });
  }

  /** Removes switches, and gives their parents the switch that stands for each. */
  public static Edit merge(String topology, Map<String, String> keeperOf) {
    return TopologyChange.edit(
        "Merge " + NewNames.brief(keeperOf.keySet()),
        topology,
        change -> {
          keeperOf.forEach(
              (gone, keeper) ->
                  change
                      .graph
                      .parents(change.unit(gone).name)
                      .forEach(parent -> change.addLinks(parent, List.of(keeper))));
          change.delete(new HashSet<>(keeperOf.keySet()));
        });
  }

  /** Gives topology.conf these lines under its heading comment, and switches their plugin on. */
  public static Edit replaceConf(TopologyKind kind, String lines) {
    Edit write =
        new Edit(
            "Replace topology.conf",
            (design, cluster) -> {
              FormatEdits.requireReadable(kind, cluster.release());
              DesignFile held = ConfUnitWriter.fileOf(design);
              SourceText file = held.source();
              Design written =
                  new Patch(withoutConfIncludes(design, cluster).with(held))
                      .replace(
                          file.span(headingEnd(file), file.raw().length()),
                          lines.replace("\n", file.newline()))
                      .apply();
              return NewDesign.enableIfWaiting(
                  forget(written, cluster, List.of(Topology.DEFAULT_NAME)), cluster);
            });
    return write.then(
        new Edit(
            write.name(),
            (design, cluster) ->
                cluster.hasSlurmConf() && cluster.topologies().plugin() != kind
                    ? SettingEdits.set("TopologyPlugin", "topology/" + kind.plugin())
                        .apply(design, cluster)
                    : design));
  }

  /** Gives one entry of topology.yaml another kind, and the value under that kind's key. */
  public static Edit replaceInYaml(String topology, TopologyKind kind, Map<String, Object> body) {
    return new Edit(
        "Replace topology " + topology,
        (design, cluster) -> {
          FormatEdits.requireReadable(kind, cluster.release());
          Topology old = TopologyChange.topology(cluster, topology);
          YamlNode.Mapping entry = old.entry().orElseThrow();
          YamlNode.Entry typed =
              entry
                  .entry(old.kind().plugin())
                  .filter(_ -> !entry.flow())
                  .orElseThrow(
                      () ->
                          new EditRefused(
                              entry.span()
                                  + ": give topology "
                                  + topology
                                  + " its type on a line of its own first."));
          YamlPatch yaml = new YamlPatch(new Patch(design));
          yaml.replace(entry, typed, kind.plugin(), body);
          return forget(yaml.patch().apply(), cluster, List.of(topology));
        });
  }

  /** Puts a whole topology.yaml in the place of whatever topology files there are. */
  public static Edit replaceYaml(String text) {
    return new Edit(
        "Replace topology.yaml",
        (design, cluster) -> {
          FormatEdits.requireYaml(cluster.release());
          Design rest =
              design.has(FileRole.TOPOLOGY_CONF)
                  ? FormatEdits.drop(
                      withoutConfIncludes(design, cluster), ConfUnitWriter.fileOf(design).source())
                  : design;
          DesignFile held =
              design
                  .file(FileRole.TOPOLOGY_YAML)
                  .orElseGet(() -> DesignFile.of(FileRole.TOPOLOGY_YAML, ""));
          SourceText file = held.source();
          return forget(
              new Patch(rest.with(held)).replace(file.span(0, file.raw().length()), text).apply(),
              cluster,
              cluster.topologies().all().stream().map(Topology::name).toList());
        });
  }

  private static int headingEnd(SourceText file) {
    int firstUnit =
        ConfLine.allIn(file).isEmpty()
            ? file.raw().length()
            : ConfLine.allIn(file).getFirst().span().start();
    return file.hasByteOrderMark()
        ? 0
        : BLANK_LINE
            .matcher(file.raw())
            .region(0, firstUnit)
            .results()
            .mapToInt(MatchResult::end)
            .max()
            .orElse(0);
  }

  private static Design withoutConfIncludes(Design design, Cluster cluster) {
    Set<String> stillRead =
        cluster.conf().lines().stream().map(line -> line.span().file()).collect(Collectors.toSet());
    Design rest = design;
    for (ConfLine line : cluster.topologies().conf().lines()) {
      String path = line.span().file();
      if (!stillRead.contains(path)
          && rest.file(path).filter(file -> file.role() == FileRole.INCLUDED).isPresent()) {
        rest = rest.without(path);
      }
    }
    return rest;
  }

  /** Takes the old units out of node lines, host list functions and the notes. */
  private static Design forget(Design written, Cluster before, List<String> topologies) {
    Design design = written;
    for (String name : topologies) {
      ConfPatch patch = new ConfPatch(design);
      NodeLineTopologyEdits.rewrite(patch, before.after(design), name, _ -> List.of());
      design = patch.apply().withNotes(notes -> notes.withTopologies(all -> all.with(name, null)));
    }
    return HostlistFunctionEdits.spellOutChanged(before, design);
  }
}
