package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.paint.Palette;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The place of each island in the palette. No two share one, so beyond the palette's length the
 * smallest are grey.
 */
public final class IslandColours {
  public static final IslandColours NONE = new IslandColours(List.of(), Map.of());

  private final List<Island> islands;
  private final Map<String, Integer> series;

  private IslandColours(List<Island> islands, Map<String, Integer> series) {
    this.islands = islands;
    this.series = series;
  }

  /** After an edit. An island keeps its colour while it grows, shrinks, or is renamed. */
  public IslandColours next(Fabric fabric) {
    List<Island> now = fabric.islands();
    Map<String, Integer> next = new HashMap<>();
    List<Island> gone = new ArrayList<>();
    for (Island island : islands) {
      Stream.concat(Stream.of(island.name()), island.units().stream())
          .flatMap(unit -> fabric.islandOf(unit).stream())
          .findFirst()
          .ifPresentOrElse(
              heir -> next.putIfAbsent(heir.name(), of(island)), () -> gone.add(island));
    }
    for (Island island : gone) {
      if (of(island) >= 0) {
        fabric.islandsOf(island.nodes()).stream()
            .findFirst()
            .ifPresent(heir -> next.putIfAbsent(heir.name(), of(island)));
      }
    }
    List<Integer> free =
        IntStream.range(0, Palette.LIGHT.seriesLength())
            .boxed()
            .filter(place -> !next.containsValue(place))
            .toList();
    Set<String> fresh =
        now.stream()
            .map(Island::name)
            .filter(name -> !next.containsKey(name))
            .limit(free.size())
            .collect(Collectors.toSet());
    // In the order of the file and not of size, so that the colours also outlast a reopening.
    Iterator<Integer> places = free.iterator();
    if (!fresh.isEmpty()) {
      for (TopologyUnit unit : fabric.topology().units()) {
        fabric
            .islandOf(unit.name())
            .filter(island -> fresh.remove(island.name()))
            .ifPresent(island -> next.put(island.name(), places.next()));
      }
    }
    return new IslandColours(now, next);
  }

  /** -1 is grey. */
  public int of(Island island) {
    return series.getOrDefault(island.name(), -1);
  }
}
