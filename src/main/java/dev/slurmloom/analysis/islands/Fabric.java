package dev.slurmloom.analysis.islands;

import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.notes.TopologyNotes;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one topology's file describes, whether or not Slurm schedules by it. */
public final class Fabric {
  private final Topology topology;
  private final NodeSet present;
  private final TopologyNotes notes;
  private final NodeSet unplaced;
  // Made when first needed; a race merely makes it twice.
  private volatile @Nullable Islands found;

  private record Islands(List<Island> all, Map<String, Island> byUnit) {}

  public Fabric(Topology topology, NodeTable nodes, TopologyNotes notes) {
    this.topology = topology;
    this.present = nodes.present();
    this.notes = notes;
    this.unplaced = topology.leftOut();
  }

  private Islands found() {
    Islands known = found;
    if (known == null) {
      List<Island> all = new IslandFinder(topology, present, notes).islands();
      Map<String, Island> byUnit = HashMap.newHashMap(topology.units().size());
      all.forEach(island -> island.units().forEach(unit -> byUnit.put(unit, island)));
      known = new Islands(all, byUnit);
      found = known;
    }
    return known;
  }

  public Topology topology() {
    return topology;
  }

  /** Largest first. */
  public List<Island> islands() {
    return found().all;
  }

  /** The islands that hold some of these nodes, the one with the most first. */
  public List<Island> islandsOf(NodeSet nodes) {
    return islands().stream()
        .filter(island -> island.nodes().intersects(nodes))
        .sorted(Comparator.comparingInt(island -> -island.nodes().countShared(nodes)))
        .toList();
  }

  /** Each island's fabric kind, or its name where the kind would not tell it from another. */
  public List<String> islandLabels() {
    Map<String, Long> alike =
        islands().stream().collect(Collectors.groupingBy(Island::label, Collectors.counting()));
    return islands().stream()
        .map(island -> alike.getOrDefault(island.label(), 0L) > 1 ? island.name() : island.label())
        .toList();
  }

  /** Empty for a draft, and for switches that are connected to no node. */
  public Optional<Island> islandOf(String unit) {
    return Optional.ofNullable(found().byUnit.get(unit));
  }

  /** The nodes on or below a unit, FUTURE ones left out. */
  public NodeSet under(String unit) {
    return topology.under(unit).intersect(present);
  }

  /** The largest -N under a unit. */
  public int largestJob(String unit) {
    return TopologyFit.of(topology).largestJobUnder(under(unit));
  }

  /** The nodes that no unit holds, FUTURE ones too, as Slurm's own warning counts them. */
  public NodeSet unplaced() {
    return unplaced;
  }

  /** The nodes that more than one unit holds. */
  public NodeSet onSeveralUnits() {
    if (topology.repeatedUnits().isEmpty()
        && topology.units().stream().mapToLong(unit -> unit.nodes().size()).sum()
            == topology.covered().size()) {
      return NodeSet.EMPTY;
    }
    BitSet seen = new BitSet();
    BitSet again = new BitSet();
    for (TopologyUnit unit : topology.units()) {
      for (int node : unit.nodes().toArray()) {
        (seen.get(node) ? again : seen).set(node);
      }
    }
    return NodeSet.of(again);
  }
}
