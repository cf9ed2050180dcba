package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.ConfText;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.Optional;

/** Writes units to topology.conf, which it makes if there is none. */
public final class ConfUnitWriter implements UnitWriter {
  private final Design design;
  private final TopologyKind kind;
  private final SourceText file;
  private final ConfPatch patch;
  private final List<ConfLine> lines;
  private Optional<ConfLine> lastLeaf;
  private Optional<ConfLine> lastParent;

  ConfUnitWriter(Design design, Cluster cluster, TopologyKind kind) {
    this.design = design;
    this.kind = kind;
    DesignFile held = fileOf(design);
    this.file = held.source();
    this.patch = new ConfPatch(design.with(held));
    this.lines = cluster.topologies().conf().records(kind.recordKey()).reversed();
    this.lastLeaf = lines.stream().filter(line -> line.pair("Switches").isEmpty()).findFirst();
    this.lastParent = lines.stream().filter(line -> line.pair("Switches").isPresent()).findFirst();
  }

  /** The design's topology.conf, or an empty one. */
  public static DesignFile fileOf(Design design) {
    return design
        .file(FileRole.TOPOLOGY_CONF)
        .orElseGet(() -> DesignFile.of(FileRole.TOPOLOGY_CONF, ""));
  }

  @Override
  public void addAfter(Declaration unit) {
    ConfLine line = (ConfLine) unit;
    if (line.pair("Switches").isPresent()) {
      lastParent = Optional.of(line);
    } else {
      lastLeaf = Optional.of(line);
    }
  }

  @Override
  public void add(EditedUnit edited, String children) {
    NewConfLine named = NewConfLine.of(kind.recordKey(), edited.name);
    NewConfLine listed =
        !children.isEmpty()
            ? named.with("Switches", children)
            : edited.nodes.isEmpty() ? named : named.with("Nodes", edited.nodes);
    NewConfLine line =
        edited.linkSpeed == null ? listed : listed.with("LinkSpeed", edited.linkSpeed);
    (children.isEmpty() ? lastLeaf : lastParent)
        .or(() -> lines.stream().findFirst())
        .ifPresentOrElse(alike -> patch.insertAfter(alike, line), () -> patch.append(file, line));
  }

  @Override
  public void update(Declaration unit, String nodes, String children) {
    list((ConfLine) unit, "Nodes", nodes);
    if (kind.hasLinks()) {
      list((ConfLine) unit, "Switches", children);
    }
  }

  @Override
  public void remove(Declaration unit, boolean keepComments) {
    patch.removeLine((ConfLine) unit);
    if (keepComments) {
      ConfText.comments(unit.span())
          .forEach(comment -> patch.insertRaw(unit.span().source(), unit.span().start(), comment));
    }
  }

  @Override
  public Design apply() {
    Design written = patch.apply();
    return design.has(FileRole.TOPOLOGY_CONF) || !fileOf(written).source().raw().isEmpty()
        ? written
        : design;
  }

  private void list(ConfLine line, String key, String list) {
    if (list.isEmpty()) {
      patch.unset(line, key);
    } else {
      patch.set(line, key, list);
    }
  }
}
