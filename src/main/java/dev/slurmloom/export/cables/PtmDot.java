package dev.slurmloom.export.cables;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Cables as Cumulus PTM reads them. JGraphT's exporter is not used, since it cannot write the ports
 * at an edge's ends.
 */
final class PtmDot {
  private PtmDot() {}

  static String of(List<Cable> cables) {
    return cables.stream()
        .map(cable -> "  " + end(cable.a()) + " -- " + end(cable.b()) + ";\n")
        .collect(Collectors.joining("", "graph G {\n", "}\n"));
  }

  private static String end(CableEnd end) {
    return quoted(end.device()) + (end.port().isEmpty() ? "" : ":" + quoted(end.port()));
  }

  private static String quoted(String name) {
    return '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
