package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.edit.splice.YamlPatch;
import dev.slurmloom.edit.splice.YamlText;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes units to one topology of topology.yaml. */
final class YamlUnitWriter implements UnitWriter {
  private final TopologyKind kind;
  private final Mapping entry;
  private final YamlPatch yaml;
  private final Map<Span, Boolean> removed = new LinkedHashMap<>();
  private final List<Object> added = new ArrayList<>();

  YamlUnitWriter(Design design, Topology topology) {
    this.kind = topology.kind();
    this.entry = topology.entry().orElseThrow();
    this.yaml = new YamlPatch(new Patch(design));
  }

  /** The mapping under the topology's kind, such as {@code tree:}. */
  static Optional<Mapping> body(Topology topology) {
    return topology.entry().flatMap(entry -> body(entry, topology.kind()));
  }

  /** Slurm takes one unit in place of a list of them; this makes the list. */
  static Design withList(Design design, Topology topology) {
    if (!(body(topology).flatMap(body -> body.get(topology.kind().yamlListKey())).orElse(null)
        instanceof Mapping single)) {
      return design;
    }
    Patch patch = new Patch(design);
    new YamlPatch(patch).makeList(single);
    return patch.apply();
  }

  @Override
  public void add(EditedUnit edited, String children) {
    add(YamlText.map(kind.yamlNameKey(), edited.name, "children", children, "nodes", edited.nodes));
  }

  YamlPatch yaml() {
    return yaml;
  }

  void add(Map<String, Object> unit) {
    added.add(unit);
  }

  @Override
  public void update(Declaration unit, String nodes, String children) {
    Mapping mapping = (Mapping) unit;
    Optional<YamlNode.Entry> emptied = mapping.entry(nodes.isEmpty() ? "nodes" : "children");
    String key = nodes.isEmpty() ? "children" : "nodes";
    String list = nodes.isEmpty() ? children : nodes;
    if (emptied.isPresent() && !list.isEmpty() && mapping.entry(key).isEmpty()) {
      yaml.replace(mapping, emptied.get(), key, list);
    } else if (list.isEmpty()) {
      yaml.remove(mapping, mapping.entry("nodes").isPresent() ? "nodes" : "children");
    } else {
      yaml.put(mapping, key, list);
      if (nodes.isEmpty()) {
        yaml.remove(mapping, "nodes");
      }
    }
  }

  @Override
  public void remove(Declaration unit, boolean keepComments) {
    removed.put(unit.span(), keepComments);
  }

  @Override
  public Design apply() {
    Optional<Mapping> body = body(entry, kind).filter(found -> !found.entries().isEmpty());
    if (body.isPresent()) {
      yaml.changeList(body.get(), kind.yamlListKey(), removed, added);
    } else if (!added.isEmpty()) {
      yaml.put(entry, kind.plugin(), Map.of(kind.yamlListKey(), added));
    }
    return yaml.patch().apply();
  }

  private static Optional<Mapping> body(Mapping entry, TopologyKind kind) {
    return entry.get(kind.plugin()).filter(Mapping.class::isInstance).map(Mapping.class::cast);
  }
}
