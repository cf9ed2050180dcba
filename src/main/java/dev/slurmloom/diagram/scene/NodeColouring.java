package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.analysis.query.NodeGroupings;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The colour of every node under one {@link ColourMode}, and the legend that explains it. */
public final class NodeColouring {
  /**
   * @param series its place in the palette, or -1 for grey
   */
  public record Entry(String label, NodeSet nodes, int series) {}

  private final String title;
  private final List<Entry> entries;
  private final boolean byIsland;
  private final int[] seriesOfNode;
  private NodeSet troubled = NodeSet.EMPTY;

  private NodeColouring(String title, List<Entry> entries, boolean byIsland, int nodeCount) {
    this.title = title;
    this.entries = entries;
    this.byIsland = byIsland;
    seriesOfNode = new int[byIsland ? 0 : nodeCount];
    Arrays.fill(seriesOfNode, -1);
    for (Entry entry : byIsland ? List.<Entry>of() : entries) {
      entry.nodes().stream().forEach(node -> seriesOfNode[node] = entry.series());
    }
  }

  public static NodeColouring of(ColourMode mode, DiagramContent content) {
    Cluster cluster = content.analysis().cluster();
    return switch (mode) {
      case ISLAND -> new NodeColouring("Island", islands(content), true, 0);
      case PARTITION ->
          byGroups(
              "Smallest partition",
              cluster.partitions().stream()
                  .map(each -> new Entry(each.name(), each.nodes(), 0))
                  .toList(),
              cluster);
      case VERSION ->
          byGroups(
              "Slurm version",
              content.analysis().versions().slurmd().entrySet().stream()
                  .map(each -> new Entry(each.getKey().label(), each.getValue(), 0))
                  .toList(),
              cluster);
      case FAMILY ->
          byGroups(
              mode.label(),
              cluster.nodes().families().stream()
                  .map(family -> new Entry(family.label(), family.nodes(), 0))
                  .toList(),
              cluster);
      case FEATURE ->
          byGroups("Feature", telling(NodeGroupings.byFeature(cluster.nodes())), cluster);
      case GRES -> byGroups(mode.label(), entries(NodeGroupings.byGres(cluster.nodes())), cluster);
      case WEIGHT ->
          byGroups(mode.label(), entries(NodeGroupings.byWeight(cluster.nodes())), cluster);
      case RACK -> inTurn(mode.label(), entries(NodeGroupings.byRack(cluster)), cluster);
      case RAIL -> byGroups("Rails", railSets(cluster), cluster);
      case STATE -> byState(content.analysis());
    };
  }

  public static NodeColouring of(CustomColours tint, DiagramContent content) {
    NodeTable nodes = content.nodes();
    List<Entry> entries =
        tint.groups().stream()
            .map(group -> new Entry(group.label(), nodes.setOf(group.names()), group.series()))
            .filter(entry -> !entry.nodes().isEmpty())
            .toList();
    return new NodeColouring(tint.title(), entries, false, nodes.size());
  }

  private static List<Entry> entries(Map<String, NodeSet> groups) {
    return groups.entrySet().stream()
        .map(each -> new Entry(each.getKey(), each.getValue(), 0))
        .toList();
  }

  /** Sites also name racks and switches in features, so only the commonest get a colour. */
  private static List<Entry> telling(Map<String, NodeSet> features) {
    Map<NodeSet, String> alike = new LinkedHashMap<>();
    features.forEach(
        (feature, nodes) -> alike.merge(nodes, feature, (some, more) -> some + "," + more));
    List<Entry> all =
        alike.entrySet().stream()
            .map(each -> new Entry(each.getValue(), each.getKey(), 0))
            .sorted(Comparator.comparingInt(each -> -each.nodes().size()))
            .toList();
    int coloured = Math.min(all.size(), Palette.LIGHT.seriesLength());
    NodeSet shown = NodeSet.unionOf(all.stream().limit(coloured).map(Entry::nodes).toList());
    return Stream.concat(
            all.stream().limit(coloured),
            all.stream()
                .skip(coloured)
                .map(each -> new Entry(each.label(), each.nodes().minus(shown), 0)))
        .toList();
  }

  /** Nodes with the same rails share a colour, so that one which lacks a cable stands out. */
  private static List<Entry> railSets(Cluster cluster) {
    Map<List<String>, NodeSet> sets = Map.of(List.of(), cluster.nodes().all());
    for (Map.Entry<String, NodeSet> rail : NodeGroupings.byRail(cluster).entrySet()) {
      Map<List<String>, NodeSet> parted = new LinkedHashMap<>();
      sets.forEach(
          (rails, nodes) -> {
            parted.put(
                Stream.concat(rails.stream(), Stream.of(rail.getKey())).toList(),
                nodes.intersect(rail.getValue()));
            parted.put(rails, nodes.minus(rail.getValue()));
          });
      parted.values().removeIf(NodeSet::isEmpty);
      sets = parted;
    }
    return sets.entrySet().stream()
        .filter(each -> !each.getKey().isEmpty())
        .map(each -> new Entry(Hostlist.fold(each.getKey()), each.getValue(), 0))
        .toList();
  }

  /** For groups that are many and lie side by side: colours repeat, and neighbours differ. */
  private static NodeColouring inTurn(String title, List<Entry> groups, Cluster cluster) {
    List<Entry> entries = new ArrayList<>();
    groups.forEach(each -> entries.add(new Entry(each.label(), each.nodes(), entries.size())));
    NodeSet left =
        cluster
            .nodes()
            .present()
            .minus(NodeSet.unionOf(groups.stream().map(Entry::nodes).toList()));
    if (!left.isEmpty()) {
      entries.add(new Entry("none", left, -1));
    }
    return new NodeColouring(title, entries, false, cluster.nodes().size());
  }

  /** Each state always has the same colour. */
  private static NodeColouring byState(Analysis analysis) {
    NodeTable nodes = analysis.cluster().nodes();
    List<Entry> entries =
        analysis
            .now()
            .map(
                now ->
                    now.byCondition().entrySet().stream()
                        .filter(each -> each.getValue().intersects(nodes.present()))
                        .map(
                            each ->
                                new Entry(
                                    each.getKey().label(), each.getValue(), series(each.getKey())))
                        .toList())
            .orElse(List.of(new Entry("not known", nodes.present(), -1)));
    NodeColouring colouring = new NodeColouring("State", entries, false, nodes.size());
    colouring.troubled = analysis.now().map(ClusterNow::outOfService).orElse(NodeSet.EMPTY);
    return colouring;
  }

  private static int series(NodeCondition condition) {
    return switch (condition) {
      case NOT_LISTED, UNKNOWN, FUTURE -> -1;
      case DOWN, INVALID, FAILING, NOT_RESPONDING, UNAVAILABLE -> Palette.DANGER_SERIES;
      case DRAINED, DRAINING, MAINTENANCE -> 2;
      case ALLOCATED, COMPLETING -> 0;
      case IDLE -> 1;
      case MIXED -> 4;
      case RESERVED, PLANNED, BLOCKED -> 5;
      case POWERED_DOWN, POWERING_UP, REBOOTING -> 6;
    };
  }

  private static List<Entry> islands(DiagramContent content) {
    List<Entry> entries = new ArrayList<>();
    List<Entry> grey = new ArrayList<>();
    for (Island island : content.fabric().islands()) {
      IslandHeading heading = content.headings().get(island.units().getFirst());
      int series = content.colours().of(island);
      (series < 0 ? grey : entries)
          .add(
              new Entry(heading == null ? island.name() : heading.label(), island.nodes(), series));
    }
    entries.sort(Comparator.comparingInt(Entry::series));
    entries.addAll(
        grey.size() < 2
            ? grey
            : List.of(
                new Entry(
                    Words.count(grey.size(), "other island"),
                    NodeSet.unionOf(grey.stream().map(Entry::nodes).toList()),
                    -1)));
    return entries;
  }

  /** A node in several groups takes the colour of the smallest, which says the most about it. */
  private static NodeColouring byGroups(String title, List<Entry> groups, Cluster cluster) {
    List<Entry> shown = new ArrayList<>();
    NodeSet left = cluster.nodes().present();
    for (Entry group :
        groups.stream().sorted(Comparator.comparingInt(each -> each.nodes().size())).toList()) {
      NodeSet own = group.nodes().intersect(left);
      left = left.minus(own);
      if (!own.isEmpty()) {
        shown.add(new Entry(group.label(), own, 0));
      }
    }
    shown.sort(Comparator.comparingInt(each -> -each.nodes().size()));
    int coloured = Math.min(shown.size(), Palette.LIGHT.seriesLength());
    List<Entry> entries = new ArrayList<>();
    shown
        .subList(0, coloured)
        .forEach(each -> entries.add(new Entry(each.label(), each.nodes(), entries.size())));
    List<NodeSet> rest = new ArrayList<>(List.of(left));
    shown.subList(coloured, shown.size()).forEach(each -> rest.add(each.nodes()));
    NodeSet grey = NodeSet.unionOf(rest);
    if (!grey.isEmpty()) {
      entries.add(new Entry(shown.size() > coloured ? "other" : "none", grey, -1));
    }
    return new NodeColouring(title, entries, false, cluster.nodes().size());
  }

  public String title() {
    return title;
  }

  public List<Entry> entries() {
    return entries;
  }

  public boolean byIsland() {
    return byIsland;
  }

  public int series(int node, int islandSeries) {
    return byIsland ? islandSeries : seriesOfNode[node];
  }

  /** Whether a node must show however small its cell is. */
  public boolean standsOut(int node) {
    return troubled.contains(node);
  }
}
