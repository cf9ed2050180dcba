package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Severity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where each standing error and warning is marked: on units, on islands, or on the tray. */
public final class FindingBadges {
  /**
   * A finding about the nodes of more cards than this is marked on their islands instead, and one
   * about more islands than this on none.
   */
  private static final int MOST_CARDS = 4;

  private final Map<String, FindingBadge> units = new HashMap<>();
  private final Map<String, FindingBadge> islands = new HashMap<>();
  private FindingBadge tray = FindingBadge.NONE;

  FindingBadges(Report report, Fabric fabric, NodeTable nodes) {
    for (Finding finding : report.findings()) {
      String topology = finding.target().topology();
      boolean elsewhere = !topology.isEmpty() && !topology.equals(fabric.topology().name());
      if (finding.severity().atLeast(Severity.WARNING) && !elsewhere) {
        place(finding, fabric, nodes.setOf(finding.target().nodes()));
      }
    }
  }

  private void place(Finding finding, Fabric fabric, NodeSet nodes) {
    FindingBadge badge = FindingBadge.of(finding);
    List<String> marked = finding.target().units();
    if (!nodes.isEmpty() && fabric.unplaced().containsAll(nodes)) {
      tray = tray.and(badge);
    } else if (!finding.target().partitions().isEmpty()
        && !marked.isEmpty()
        && marked.stream().allMatch(unit -> namesAnIsland(fabric, unit))) {
      // The fault is the partition's, and the outline marks that.
      return;
    } else if (marked.isEmpty() && !nodes.isEmpty()) {
      marked =
          fabric.topology().units().stream()
              .filter(unit -> unit.nodes().intersects(nodes))
              .map(TopologyUnit::name)
              .toList();
      if (marked.size() > MOST_CARDS) {
        List<Island> holding = fabric.islandsOf(nodes);
        if (holding.size() <= MOST_CARDS) {
          holding.forEach(island -> islands.merge(island.name(), badge, FindingBadge::and));
        }
        return;
      }
    }
    marked.forEach(unit -> units.merge(unit, badge, FindingBadge::and));
  }

  /** A partition's finding names top switches for their islands, not for a fault of their own. */
  private static boolean namesAnIsland(Fabric fabric, String unit) {
    return fabric.islandOf(unit).filter(island -> island.name().equals(unit)).isPresent();
  }

  public FindingBadge onUnit(String unit) {
    return units.getOrDefault(unit, FindingBadge.NONE);
  }

  FindingBadge onIsland(String island) {
    return islands.getOrDefault(island, FindingBadge.NONE);
  }

  public FindingBadge onTray() {
    return tray;
  }
}
