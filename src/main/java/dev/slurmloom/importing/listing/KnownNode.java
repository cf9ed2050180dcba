package dev.slurmloom.importing.listing;

import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.rules.imported.AboveHardware;
import dev.slurmloom.rules.imported.ImportRemark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A listed node that slurm.conf has. What its line says is the admin's choice, and stays. */
record KnownNode(String name, ListedNode listed, Hardware held, Optional<LineAttributes> line) {
  private static final String GRES = "Gres";
  private static final List<String> SHAPE =
      List.of("CPUs", "Boards", "SocketsPerBoard", "CoresPerSocket", "ThreadsPerCore");

  static Optional<KnownNode> of(ListedNode listed, NodeTable table) {
    int node = table.indexOfHost(listed.name());
    return node < 0
        ? Optional.empty()
        : Optional.of(
            new KnownNode(
                table.name(node),
                listed,
                table.hardware(node),
                table.groupOf(node).map(group -> group.attributes())));
  }

  /** The listing's CPUs, memory and GRES, each where the line says nothing of it. */
  Map<String, String> blanks() {
    Map<String, String> filled = new LinkedHashMap<>();
    if (!statesShape() && !sameShape()) {
      SHAPE.forEach(key -> filled.put(key, Long.toString(listed.number(key, 1))));
    }
    if (!states(ListedNode.MEMORY) && listed.ownMemory() != held.realMemory()) {
      filled.put(ListedNode.MEMORY, Long.toString(listed.number(ListedNode.MEMORY, 1)));
    }
    if (!states(GRES) && !listedGres().isEmpty()) {
      filled.put(GRES, listedGres());
    }
    return filled;
  }

  /** Each thing of which the line promises more than was listed. */
  List<ImportRemark> shortfalls() {
    List<String> found =
        new ArrayList<>(List.of(shape(), ListedNode.MEMORY + "=" + listed.ownMemory()));
    Gres.parse(listedGres()).stream()
        .collect(
            Collectors.groupingBy(Gres::name, TreeMap::new, Collectors.summingLong(Gres::count)))
        .forEach((gres, count) -> found.add(AboveHardware.listedGres(gres, count)));
    return found.stream()
        .filter(pairs -> AboveHardware.exceeds(held, pairs))
        .map(pairs -> new ImportRemark(ImportRemark.Kind.LESS_HARDWARE, name, pairs))
        .toList();
  }

  /** The listed values that give way to the line's. */
  List<String> passedOver() {
    List<String> values = new ArrayList<>();
    if (statesShape() && !sameShape() && !AboveHardware.exceeds(held, shape())) {
      values.add(shape());
    }
    if (states(ListedNode.MEMORY) && listed.number(ListedNode.MEMORY, 1) > held.realMemory()) {
      values.add(ListedNode.MEMORY + "=" + listed.number(ListedNode.MEMORY, 1));
    }
    if (states(GRES)
        && listed.attributes().containsKey(GRES)
        && !Set.copyOf(Gres.parse(listedGres())).equals(Set.copyOf(Gres.parse(held.gres())))) {
      values.add(listedGres().isEmpty() ? "no GRES" : GRES + "=" + listedGres());
    }
    return values;
  }

  private boolean states(String key) {
    return line.flatMap(attributes -> attributes.pair(key)).isPresent();
  }

  private boolean statesShape() {
    return SHAPE.stream().anyMatch(this::states) || states("Sockets") || states("Procs");
  }

  private boolean sameShape() {
    return listed.number("Boards", 1) * listed.number("SocketsPerBoard", 1) == held.sockets()
        && listed.number("CoresPerSocket", 1) == held.coresPerSocket()
        && listed.number("ThreadsPerCore", 1) == held.threadsPerCore()
        && listed.number("CPUs", 1) == held.cpus();
  }

  private String shape() {
    return SHAPE.stream()
        .map(key -> key + "=" + listed.number(key, 1))
        .collect(Collectors.joining(" "));
  }

  private String listedGres() {
    return listed.attributes().getOrDefault(GRES, "");
  }
}
