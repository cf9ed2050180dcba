package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.TorusShape.Region;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A torus as an edit wants it to be: a node, or none, at each position. Nodes never shift, since a
 * position stands for cables. One that leaves makes a gap, and one that joins fills a gap.
 */
final class EditedTorus extends EditedUnit {
  private final TorusShape shape;

  /** The name listed at each position; null until the edit concerns this torus. */
  private @Nullable NavigableMap<Integer, String> cells;

  /** Where a node was, in this torus or another. */
  private record Gap(EditedTorus torus, int position) {}

  EditedTorus(String name, Toruses toruses, @Nullable TopologyUnit before, NodeTable table) {
    super(name, toruses, before, table);
    this.shape = toruses.shape(name);
  }

  @Override
  boolean holdsNodes() {
    return !placed.isEmpty() || (cells == null ? listedNodes() : !cells.isEmpty());
  }

  @Override
  List<String> listed() {
    return cells != null
        ? List.copyOf(cells.values())
        : Stream.concat(
                super.listed().stream(),
                shape.regions().stream().flatMap(region -> region.names().stream()))
            .toList();
  }

  /** A new torus is one row, as long as its nodes need. */
  @Override
  void add(List<String> added) {
    NavigableMap<Integer, String> held = cells();
    long volume = declaration() == null ? (long) held.size() + added.size() : shape.dims().volume();
    int[] gaps =
        IntStream.range(0, (int) volume)
            .filter(at -> !held.containsKey(at) && !isTakenByNodeLine(at))
            .limit(added.size())
            .toArray();
    if (gaps.length < added.size()) {
      throw new EditRefused(
          "Every place in a torus holds one node, and %s has %s. Drop a node on another to swap them, or enlarge the torus."
              .formatted(
                  name,
                  gaps.length == 0
                      ? "no free place"
                      : "only " + Words.count(gaps.length, "free place")));
    }
    for (int i = 0; i < gaps.length; i++) {
      put(gaps[i], added.get(i));
    }
  }

  @Override
  void remove(Set<String> spellings) {
    if (listed().stream().anyMatch(spellings::contains)) {
      touched |= cells().values().removeIf(spellings::contains);
    }
  }

  @Override
  void arrange(List<String> order) {
    if (!nodeNames().equals(order) && cells().size() == order.size()) {
      Iterator<String> next = order.iterator();
      List.copyOf(cells().keySet()).forEach(at -> put(at, next.next()));
    }
  }

  /** The nodes that were there go where the moved ones came from, or else out of the topology. */
  @Override
  void takeAt(TopologyChange change, List<String> moved, int position) {
    long room = shape.dims().volume() - moved.size();
    if (room < 0) {
      change.move(moved, this);
      return;
    }
    int first = Math.clamp(position, 0, (int) room);
    int end = first + moved.size();
    Set<String> movedSet = new HashSet<>(moved);
    int[] there =
        IntStream.range(first, end)
            .map(at -> shape.cells().getOrDefault(at, -1))
            .filter(node -> node >= 0)
            .toArray();
    NodeLineTopologyEdits.requireNoPosition(change, table.setOf(moved).union(NodeSet.of(there)));
    List<String> displaced =
        cells().subMap(first, end).values().stream()
            .filter(node -> !movedSet.contains(nodeName(node)))
            .toList();
    Iterator<Gap> gaps =
        change.units.values().stream()
            .flatMap(unit -> ((EditedTorus) unit).positionsOf(movedSet))
            .filter(gap -> !gap.torus.equals(this) || gap.position < first || gap.position >= end)
            .toList()
            .iterator();
    change.takeOffOthers(
        Stream.concat(moved.stream(), displaced.stream().map(this::nodeName)).toList(), "");
    change.requireNodeNames(moved);
    for (int at = first; at < end; at++) {
      put(at, moved.get(at - first));
      change.moves.put(moved.get(at - first), name);
    }
    for (String node : displaced) {
      if (gaps.hasNext()) {
        Gap gap = gaps.next();
        gap.torus.put(gap.position, node);
        change.moves.put(nodeName(node), gap.torus.name);
      }
    }
  }

  @Override
  void write(UnitWriter writer, String children) {
    TorusWriter torus = new TorusWriter((YamlUnitWriter) writer);
    if (declaration() instanceof YamlNode.Mapping written) {
      torus.update(written, shape, inFile(), cells());
    } else {
      torus.add(name, new TorusPoint(cells().size(), 1, 1), listed());
    }
  }

  private boolean isTakenByNodeLine(int position) {
    Integer node = shape.cells().get(position);
    return node != null && placed.contains(node);
  }

  private void put(int position, String node) {
    touched |= !node.equals(cells().put(position, node));
  }

  private Stream<Gap> positionsOf(Set<String> nodeNames) {
    return listed().stream().map(this::nodeName).noneMatch(nodeNames::contains)
        ? Stream.empty()
        : cells().entrySet().stream()
            .filter(cell -> nodeNames.contains(nodeName(cell.getValue())))
            .map(cell -> new Gap(this, cell.getKey()));
  }

  private NavigableMap<Integer, String> cells() {
    if (cells == null) {
      cells = inFile();
    }
    return cells;
  }

  /** Refuses a torus whose lists do not fit its sides, as no position in it is certain. */
  private NavigableMap<Integer, String> inFile() {
    NavigableMap<Integer, String> found = new TreeMap<>();
    if (before == null || !(before.declaration() instanceof YamlNode.Mapping written)) {
      return found;
    }
    Region whole = new Region(written, TorusPoint.ORIGIN, shape.dims(), before.listed());
    List<Region> regions = new ArrayList<>(shape.regions());
    if (!whole.names().isEmpty()) {
      regions.add(whole);
    }
    boolean sound = shape.dims().volume() > 0;
    for (Region region : regions) {
      sound &=
          region.names().size() == region.dims().volume()
              && region.anchor().plus(region.dims()).fitsIn(shape.dims());
      for (int i = 0; sound && i < region.names().size(); i++) {
        sound = found.put(region.positionIn(shape.dims(), i), region.names().get(i)) == null;
      }
    }
    if (!sound) {
      throw new EditRefused("Mend " + name + " first: its nodes do not fit its dimensions.");
    }
    return found;
  }
}
