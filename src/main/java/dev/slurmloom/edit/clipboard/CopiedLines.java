package dev.slurmloom.edit.clipboard;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.nodes.NodeAttributes;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Bytes;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes part of a design as lines of slurm.conf, gres.conf and topology.conf that stand alone:
 * what DEFAULT lines hand down is spelt out.
 */
public final class CopiedLines {
  private final Cluster cluster;
  private final StringBuilder text = new StringBuilder();

  private CopiedLines(Cluster cluster) {
    this.cluster = cluster;
  }

  /** A unit brings all that is under it. A torus has no such line, so only its nodes come. */
  public static String of(
      Cluster cluster,
      Topology topology,
      Collection<String> units,
      NodeSet nodes,
      Collection<String> partitions) {
    NodeSet all = nodes.union(NodeSet.unionOf(units.stream().map(topology::under).toList()));
    CopiedLines copy = new CopiedLines(cluster);
    copy.section(
        FileRole.SLURM_CONF, Stream.concat(copy.nodeLines(all), copy.partitionLines(partitions)));
    copy.section(FileRole.GRES_CONF, copy.gresLines(all));
    if (TopologyKind.inConf().contains(topology.unitKind())) {
      copy.section(FileRole.TOPOLOGY_CONF, copy.unitLines(topology, units));
    }
    return copy.text.toString();
  }

  private void section(FileRole file, Stream<NewConfLine> lines) {
    String body =
        lines.map(line -> Bytes.decode(line.raw(null)) + "\n").collect(Collectors.joining());
    if (!body.isEmpty()) {
      text.append("# ").append(file.fileName()).append('\n').append(body);
    }
  }

  private Stream<NewConfLine> nodeLines(NodeSet nodes) {
    NodeTable table = cluster.nodes();
    return table.groupsOf(nodes).stream()
        .map(
            group -> {
              List<String> names = group.names().names();
              List<Integer> positions =
                  IntStream.range(0, names.size())
                      .filter(at -> nodes.contains(table.indexOf(names.get(at))))
                      .boxed()
                      .toList();
              NewConfLine line =
                  NewConfLine.of(
                      "NodeName",
                      Hostlist.foldInOrder(positions.stream().map(names::get).toList()));
              for (Pair pair : inForce(group.attributes(), "Topology")) {
                line = line.with(pair.key(), NodeAttributes.at(pair, positions));
              }
              return line;
            });
  }

  private Stream<NewConfLine> partitionLines(Collection<String> names) {
    return cluster.partitions().stream()
        .filter(partition -> names.contains(partition.name()))
        .map(
            partition -> {
              boolean all = partition.listed() != null && partition.listed().isAll();
              return with(
                  NewConfLine.of("PartitionName", partition.name())
                      .with("Nodes", all ? "ALL" : cluster.nodes().fold(partition.nodes())),
                  inForce(partition.attributes(), "Nodes"));
            });
  }

  private Stream<NewConfLine> gresLines(NodeSet nodes) {
    NodeTable table = cluster.nodes();
    NodeSet withGres = nodes.filter(node -> !table.hardware(node).gres().isEmpty());
    return cluster.gres().lines().stream()
        .filter(line -> line.nodes().intersects(withGres))
        .map(
            line ->
                with(
                    NewConfLine.of("NodeName", table.fold(line.nodes().intersect(withGres))),
                    line.line().pairs().stream().filter(pair -> !pair.is("NodeName")).toList()));
  }

  private Stream<NewConfLine> unitLines(Topology topology, Collection<String> tops) {
    Set<String> wanted = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(tops);
    while (!open.isEmpty()) {
      topology
          .unit(open.pop())
          .filter(unit -> wanted.add(unit.name()))
          .ifPresent(unit -> open.addAll(unit.children()));
    }
    return topology.units().stream()
        .filter(unit -> wanted.contains(unit.name()))
        .map(unit -> unitLine(topology, unit));
  }

  private NewConfLine unitLine(Topology topology, TopologyUnit unit) {
    NewConfLine line = NewConfLine.of(topology.unitKind().recordKey(), unit.name());
    List<String> nodes =
        Stream.concat(
                topology.order(unit.name()).stream().map(cluster.nodes()::name),
                unit.unknownNodes().stream())
            .toList();
    if (!unit.isLeaf()) {
      line = line.with("Switches", Hostlist.fold(unit.children()));
    } else if (!nodes.isEmpty()) {
      line = line.with("Nodes", Hostlist.foldInOrder(nodes));
    }
    return with(
        line,
        Optional.ofNullable(unit.declaration())
            .flatMap(written -> written.pair("LinkSpeed"))
            .stream()
            .toList());
  }

  /** A line's own pairs and then those that it inherits, without its name and {@code butForKey}. */
  static List<Pair> inForce(LineAttributes attributes, String butForKey) {
    ConfLine line = attributes.line();
    return Stream.concat(
            line.pairs().stream().skip(1),
            attributes.defaults().values().stream()
                .filter(
                    pair ->
                        NodeLineSplitter.spellings(pair.key()).stream()
                            .allMatch(key -> line.pair(key).isEmpty()))
                .sorted(Comparator.comparingInt(pair -> pair.span().start())))
        .filter(pair -> !pair.is(butForKey) && !pair.is(line.head().key()))
        .toList();
  }

  static NewConfLine with(NewConfLine start, List<Pair> pairs) {
    NewConfLine line = start;
    for (Pair pair : pairs) {
      line = line.with(pair.key(), pair.value());
    }
    return line;
  }
}
