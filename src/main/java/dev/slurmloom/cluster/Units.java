package dev.slurmloom.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The units of one topology. Of several with one name the first counts; the others are repeats. */
public final class Units {
  private final Map<String, Unit> byName = new LinkedHashMap<>();
  private final List<Unit> repeats = new ArrayList<>();
  private final List<Unit> list;

  Units(List<Unit> written) {
    for (Unit unit : written) {
      if (byName.putIfAbsent(unit.name(), unit) != null) {
        repeats.add(unit);
      }
    }
    this.list = List.copyOf(byName.values());
  }

  List<Unit> list() {
    return list;
  }

  List<Unit> repeats() {
    return Collections.unmodifiableList(repeats);
  }

  Optional<Unit> named(String name) {
    return Optional.ofNullable(byName.get(name));
  }
}
