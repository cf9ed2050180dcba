package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.diagram.paint.Palette;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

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
      case NODE_TYPE ->
          byGroups(
              "Node type",
              cluster.nodes().types().entrySet().stream()
                  .map(type -> new Entry(type.getKey().label(), type.getValue(), 0))
                  .toList(),
              cluster);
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

  private static List<Entry> islands(DiagramContent content) {
    List<Island> islands = content.fabric().islands();
    boolean alike = islands.stream().map(Island::label).distinct().count() < islands.size();
    List<Entry> entries = new ArrayList<>();
    for (Island island : islands) {
      IslandHeading heading = content.headings().get(island.units().getFirst());
      String label = alike || heading == null ? island.name() : heading.label();
      entries.add(new Entry(label, island.nodes(), entries.size()));
    }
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
}
