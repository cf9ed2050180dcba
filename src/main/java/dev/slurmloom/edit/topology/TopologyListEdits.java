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
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.HostlistFunctionEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.YamlPatch;
import dev.slurmloom.edit.splice.YamlText;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.YamlFile;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.syntax.YamlNode.Sequence;
import dev.slurmloom.text.SourceText;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The list of topologies in topology.yaml, and the partitions and nodes that choose from it. */
public final class TopologyListEdits {
  private static final String NAME = "topology";
  private static final String DEFAULT = "cluster_default";

  private TopologyListEdits() {}

  /** The kinds that the release can read from topology.yaml; none if it cannot read the file. */
  public static List<TopologyKind> kinds(Release release) {
    return Arrays.stream(TopologyKind.values())
        .filter(kind -> release.has(Behaviour.TOPOLOGY_YAML) && kind.existsOn(release))
        .toList();
  }

  /** Adds an empty topology. One in topology.conf is converted first, and stays the default. */
  public static Edit add(String name, TopologyKind kind) {
    String title = "Add topology " + name;
    return FormatEdits.convert(FileRole.TOPOLOGY_YAML)
        .named(title)
        .then(
            new Edit(
                title,
                (design, cluster) -> {
                  FormatEdits.requireReadable(kind, cluster.release());
                  Object body =
                      kind == TopologyKind.FLAT ? true : Map.of(kind.yamlListKey(), List.of());
                  Map<String, Object> entry = YamlText.map(NAME, name, kind.plugin(), body);
                  SourceText file =
                      design.file(FileRole.TOPOLOGY_YAML).map(DesignFile::source).orElse(null);
                  NewNames.require(NewNames.problem(name));
                  if (file == null) {
                    return design.with(
                        DesignFile.of(
                            FileRole.TOPOLOGY_YAML,
                            String.join("\n", YamlText.item(entry)) + "\n"));
                  }
                  TopologyChange.topology(cluster, cluster.topologies().standard().name());
                  requireFree(cluster, name);
                  return append(design, file, entry);
                }));
  }

  public static Edit rename(String name, String newName) {
    return new Edit(
        "Rename topology " + name,
        (design, cluster) -> {
          Mapping entry = entry(cluster, name);
          if (name.equals(newName)) {
            return design;
          }
          NewNames.require(NewNames.problem(newName));
          requireFree(cluster, newName);
          ConfPatch patch = new ConfPatch(design);
          new YamlPatch(patch.patch()).put(entry, NAME, newName);
          choices(cluster, name).forEach(line -> patch.set(line, "Topology", newName));
          return renameOnNodes(patch, cluster, name, newName);
        });
  }

  /** Its partitions go back to the default topology. The file goes with its last topology. */
  public static Edit delete(String name) {
    return new Edit(
        "Delete topology " + name,
        (design, cluster) -> {
          Mapping entry = entry(cluster, name);
          SourceText file = entry.span().source();
          ConfPatch patch = new ConfPatch(design);
          choices(cluster, name).forEach(line -> patch.unset(line, "Topology"));
          NodeLineTopologyEdits.rewrite(patch, cluster, name, _ -> List.of());
          Design changed;
          if (YamlFile.of(file).root() instanceof Sequence list && list.items().size() > 1) {
            new YamlPatch(patch.patch()).changeList(list, Map.of(entry.span(), false), List.of());
            changed = patch.apply();
          } else {
            changed = FormatEdits.drop(patch.apply(), file);
          }
          return HostlistFunctionEdits.spellOutChanged(
              cluster,
              changed.withNotes(notes -> notes.withTopologies(all -> all.with(name, null))));
        });
  }

  /** Makes it the topology of every partition that chooses none. */
  public static Edit makeDefault(String name) {
    return new Edit(
        "Make " + name + " the default topology",
        (design, cluster) -> {
          Mapping chosen = entry(cluster, name);
          if (cluster.topologies().standard().name().equals(name)) {
            return design;
          }
          YamlPatch yaml = new YamlPatch(new Patch(design));
          cluster.topologies().all().stream()
              .flatMap(topology -> topology.entry().stream())
              .filter(entry -> !entry.equals(chosen))
              .filter(
                  entry ->
                      entry
                          .pair(DEFAULT)
                          .filter(pair -> !pair.value().equalsIgnoreCase("false"))
                          .isPresent())
              .forEach(entry -> yaml.put(entry, DEFAULT, false));
          if (chosen.entry(DEFAULT).isPresent()) {
            yaml.put(chosen, DEFAULT, true);
          } else {
            yaml.add(chosen, YamlPatch.span(chosen.entries().getFirst()), DEFAULT, true);
          }
          return HostlistFunctionEdits.spellOutChanged(cluster, yaml.patch().apply());
        });
  }

  /** Applies the patch, with the new name on node lines and in the notes. */
  static Design renameOnNodes(ConfPatch patch, Cluster cluster, String name, String newName) {
    NodeLineTopologyEdits.rewrite(
        patch,
        cluster,
        name,
        path -> Stream.concat(Stream.of(newName), path.stream().skip(1)).toList());
    return patch
        .apply()
        .withNotes(notes -> notes.withTopologies(all -> all.renamed(name, newName)));
  }

  /** The partition lines that choose a topology. */
  static Stream<ConfLine> choices(Cluster cluster, String name) {
    return cluster.conf().records("PartitionName").stream()
        .filter(
            line -> line.pair("Topology").filter(pair -> pair.value().equals(name)).isPresent());
  }

  private static Design append(Design design, SourceText file, Map<String, Object> entry) {
    YamlPatch yaml = new YamlPatch(new Patch(design));
    YamlNode root = YamlFile.of(file).root();
    if (root instanceof Mapping single) {
      yaml.makeList(single);
      Design listed = yaml.patch().apply();
      return append(listed, listed.file(file.path()).orElseThrow().source(), entry);
    }
    if (root instanceof Sequence list && !list.items().isEmpty()) {
      yaml.changeList(list, Map.of(), List.of(entry));
    } else {
      int end = file.raw().length();
      String lines = String.join(file.newline(), YamlText.item(entry));
      yaml.patch()
          .replace(
              root == null ? file.span(end, end) : root.span(),
              root != null
                  ? lines
                  : (end == 0 || file.raw().endsWith("\n") ? "" : file.newline())
                      + lines
                      + file.newline());
    }
    return yaml.patch().apply();
  }

  private static Mapping entry(Cluster cluster, String name) {
    return TopologyChange.topology(cluster, name)
        .entry()
        .orElseThrow(
            () -> new EditRefused("Only topology.yaml names its topologies; convert to it first."));
  }

  private static void requireFree(Cluster cluster, String name) {
    if (cluster.topologies().named(name).flatMap(Topology::entry).isPresent()) {
      throw new EditRefused("There is already a topology " + name + ".");
    }
  }
}
