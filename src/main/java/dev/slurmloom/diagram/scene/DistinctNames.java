package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.paint.TextStyle;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The names in one picture. None is shortened to what could also be another. */
public final class DistinctNames {
  private record Kept(int start, int end) {
    String of(String name) {
      return name.length() <= start + end
          ? name
          : name.substring(0, start) + "…" + name.substring(name.length() - end);
    }
  }

  private final Set<String> names;

  /** How many names read alike, for each way of shortening that a frame has tried. */
  private final Map<Kept, Map<String, Long>> alike = new ConcurrentHashMap<>();

  public DistinctNames(Collection<String> names) {
    this.names = Set.copyOf(names);
  }

  /** Both ends of a name if they tell which it is, else its end or its start, else nothing. */
  public String shorten(String name, TextStyle type, double room) {
    String ends = type.shortenName(name, room);
    if (ends.equals(name) || isDistinct(ends)) {
      return ends;
    }
    String end = type.shortenStart(name, room);
    if (isDistinct(end)) {
      return end;
    }
    String start = type.shorten(name, room);
    return isDistinct(start) ? start : "";
  }

  private boolean isDistinct(String shortened) {
    int gap = shortened.indexOf('…');
    return gap >= 0
        && alike
                .computeIfAbsent(
                    new Kept(gap, shortened.length() - gap - 1),
                    kept ->
                        names.stream()
                            .collect(Collectors.groupingBy(kept::of, Collectors.counting())))
                .getOrDefault(shortened, 0L)
            <= 1;
  }
}
