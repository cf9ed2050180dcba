package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.Position;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.LayoutInput;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.rules.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** What the picture of one topology has to show, before any of it has a place. */
public final class DiagramContent {
  private final Analysis analysis;
  private final Report report;
  private final Fabric fabric;
  private final Map<String, UnitTile> tiles;
  private final Map<String, IslandHeading> headings = new HashMap<>();
  private final Map<String, String> hosts = new ConcurrentHashMap<>();
  private final FindingBadges badges;
  private final IslandColours colours;
  private final boolean unknownNames;

  /**
   * @param topology its name; any other name stands for the cluster's default
   */
  public DiagramContent(Analysis analysis, Report report, String topology) {
    this(analysis, report, topology, IslandColours.NONE);
  }

  /**
   * @param earlier the colours that the islands keep
   */
  public DiagramContent(Analysis analysis, Report report, String topology, IslandColours earlier) {
    this.analysis = analysis;
    this.report = report;
    fabric = analysis.fabric(topology);
    tiles = UnitTiles.of(fabric, nodes());
    badges = new FindingBadges(report, fabric, nodes());
    unknownNames = topology().units().stream().anyMatch(unit -> !unit.unknownNodes().isEmpty());
    colours = earlier.next(fabric);
    List<String> labels = fabric.islandLabels();
    for (int i = 0; i < labels.size(); i++) {
      Island island = fabric.islands().get(i);
      IslandHeading heading =
          IslandHeading.of(island, labels.get(i), fabric.topology(), colours.of(island));
      island.units().forEach(unit -> headings.put(unit, heading));
    }
    if (fabric.topology() instanceof Flat) {
      int count = nodes().present().size();
      headings.put(
          UnitTiles.ALL_NODES,
          new IslandHeading("", "No topology", "No topology", count, count, 0));
    }
  }

  /** What the layout needs, with the positions that the user pinned. */
  public LayoutInput layoutInput(Notes notes) {
    Map<String, Point> pins = spots(notes.topology(topology().name()).positions());
    List<Integer> spans = KindShapes.of(topology()).frameSpans();
    return new LayoutInput(tiles.values().stream().map(UnitTile::part).toList(), spans, pins);
  }

  /** The first layout: as the user left it, or else arranged for the window. */
  public Layout layout(Notes notes, Size window) {
    return Layout.restore(
        layoutInput(notes), spots(notes.topology(topology().name()).places()), window);
  }

  /** Blocks have none: they stand in the file's order, or their frames would not be true. */
  private Map<String, Point> spots(Map<String, Position> positions) {
    if (topology() instanceof Blocks) {
      return Map.of();
    }
    Map<String, Point> spots = new HashMap<>();
    positions.forEach((unit, at) -> spots.put(unit, new Point(at.x(), at.y())));
    spots.keySet().retainAll(tiles.keySet());
    return spots;
  }

  public Analysis analysis() {
    return analysis;
  }

  public Fabric fabric() {
    return fabric;
  }

  public Report report() {
    return report;
  }

  public Topology topology() {
    return fabric.topology();
  }

  public NodeTable nodes() {
    return analysis.cluster().nodes();
  }

  Map<String, UnitTile> tiles() {
    return tiles;
  }

  public UnitTile tile(String name) {
    return Objects.requireNonNull(tiles.get(name), name);
  }

  /** A tile's own nodes, folded. Few tiles are ever large enough on the screen to show them. */
  public String hosts(UnitTile tile) {
    return hosts.computeIfAbsent(tile.name(), name -> UnitTiles.hosts(name, topology(), nodes()));
  }

  /** By the name of each unit of an island. */
  Map<String, IslandHeading> headings() {
    return headings;
  }

  IslandColours colours() {
    return colours;
  }

  /** The real switches that a unit stands for, if they are several. */
  public List<String> realSwitches(String unit) {
    return analysis.realSwitches(topology()).getOrDefault(unit, List.of());
  }

  public FindingBadges badges() {
    return badges;
  }

  public boolean isUnit(String name) {
    return topology().unit(name).isPresent();
  }

  public boolean hasUnknownNames() {
    return unknownNames;
  }

  public boolean isFuture(int node) {
    return !nodes().present().contains(node);
  }

  public boolean linkable() {
    return topology().kind().hasLinks();
  }

  public int blockSize() {
    return KindShapes.of(topology()).blockSize();
  }

  /** The links from every switch that names a child, defined or not. */
  public List<SwitchLink> linksTo(String child) {
    return topology().graph().parents(child).stream()
        .map(parent -> new SwitchLink(parent, child))
        .toList();
  }

  /** The links to a unit's parents and children. */
  public List<SwitchLink> links(String unit) {
    List<SwitchLink> links = new ArrayList<>(isUnit(unit) ? linksTo(unit) : List.of());
    topology().graph().children(unit).forEach(child -> links.add(new SwitchLink(unit, child)));
    return links;
  }
}
