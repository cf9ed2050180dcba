package dev.slurmloom.cluster.topology;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The units of one topology. Of several with one name the first counts; the others are repeats. */
public final class Units {
  private final Map<String, TopologyUnit> byName = new LinkedHashMap<>();
  private final List<TopologyUnit> repeats = new ArrayList<>();
  private final List<TopologyUnit> list;

  Units(List<TopologyUnit> written) {
    for (TopologyUnit unit : written) {
      if (byName.putIfAbsent(unit.name(), unit) != null) {
        repeats.add(unit);
      }
    }
    this.list = List.copyOf(byName.values());
  }

  List<TopologyUnit> list() {
    return list;
  }

  List<TopologyUnit> repeats() {
    return Collections.unmodifiableList(repeats);
  }

  Optional<TopologyUnit> named(String name) {
    return Optional.ofNullable(byName.get(name));
  }
}
