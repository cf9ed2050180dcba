package dev.slurmloom.ui.source;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.FabricTable;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** From what is selected to where it is written, and back. */
final class SourceLocations {
  /** What a line defines, and the topology that shows it. */
  record Defined(String topology, Selection selection) {}

  private SourceLocations() {}

  /**
   * @param preferredFile a node is shown on its switch's line if that is in this file, and else on
   *     its own
   */
  static Optional<Span> of(
      Selection selection, Cluster cluster, Topology topology, String preferredFile) {
    return first(selection.units())
        .or(() -> first(selection.islands()))
        .flatMap(topology::unit)
        .flatMap(TopologyUnit::span)
        .or(
            () ->
                first(selection.nodes())
                    .flatMap(node -> ofNode(node, cluster, topology, preferredFile)))
        .or(
            () ->
                first(selection.partitions())
                    .flatMap(cluster::partition)
                    .map(partition -> partition.line().head().valueSpan()))
        .or(
            () ->
                first(selection.links())
                    .flatMap(
                        link ->
                            topology
                                .unit(link.parent())
                                .map(TopologyUnit::childList)
                                .map(list -> list.spanOf(link.child()))));
  }

  /** The row of the first cable or real device. A node has one only for a table that is shown. */
  static Optional<Span> rowOf(Selection selection, Snapshot snapshot, String preferredFile) {
    Cabling cabling = snapshot.cluster().cabling();
    Design design = snapshot.design();
    boolean inCables = preferredFile.equals(FileRole.CABLES.fileName());
    boolean inTable = inCables || preferredFile.equals(FileRole.DEVICES.fileName());
    Optional<Device> device =
        first(inTable ? selection.devicesAndNodes() : selection.devices()).flatMap(cabling::device);
    Optional<Span> cabled =
        first(selection.cables())
            .or(() -> device.flatMap(own -> cabling.cablesOf(own.name()).stream().findFirst()))
            .flatMap(cable -> FabricTable.row(design, FileRole.CABLES, cable.line()));
    Optional<Span> listed =
        device.flatMap(own -> FabricTable.row(design, FileRole.DEVICES, own.line()));
    return inCables ? cabled.or(() -> listed) : listed.or(() -> cabled);
  }

  /**
   * @param number of a line, from 1
   */
  static Defined at(String path, int number, Snapshot snapshot, Topology shown) {
    Cluster cluster = snapshot.cluster();
    Cabling cabling = cluster.cabling();
    if (path.equals(FileRole.CABLES.fileName())) {
      return new Defined(
          shown.name(),
          Selection.ofCables(
              cabling.cables().stream().filter(cable -> cable.line() == number).toList()));
    } else if (path.equals(FileRole.DEVICES.fileName())) {
      return new Defined(
          shown.name(),
          Selection.ofDevices(
              cabling.devices().stream()
                  .filter(device -> device.line() == number)
                  .map(Device::name)
                  .toList(),
              cluster));
    }
    SourceText file =
        snapshot.design().file(path).map(DesignFile::source).orElse(new SourceText(path, ""));
    Span line = file.span(file.lineStart(number), file.lineStart(number + 1));
    Predicate<@Nullable Declaration> isHere =
        declaration -> declaration != null && overlap(declaration.span(), line);
    for (Topology topology : cluster.topologies().all()) {
      for (TopologyUnit unit :
          Stream.concat(topology.units().stream(), topology.repeatedUnits().stream()).toList()) {
        if (isHere.test(unit.declaration())) {
          return new Defined(topology.name(), Selection.ofUnits(List.of(unit.name())));
        }
      }
    }
    Stream<NodeSet> nodes =
        Stream.concat(
            cluster.nodes().groupOn(isHere::test).stream().map(NodeGroup::nodes),
            cluster.namedSets().stream()
                .filter(set -> isHere.test(set.line()))
                .map(NamedNodeSet::nodes));
    List<String> partitions =
        cluster.partitions().stream()
            .filter(partition -> isHere.test(partition.line()))
            .map(Partition::name)
            .toList();
    return new Defined(
        shown.name(),
        nodes
            .findFirst()
            .map(cluster.nodes()::names)
            .map(Selection::ofNodes)
            .orElse(Selection.ofPartitions(partitions)));
  }

  private static Optional<Span> ofNode(
      String name, Cluster cluster, Topology topology, String preferredFile) {
    int node = cluster.nodes().indexOf(name);
    Optional<Span> defined =
        node < 0
            ? Optional.empty()
            : cluster.nodes().groupOf(node).map(group -> group.names().spanOf(name));
    Optional<Span> placed =
        topology.units().stream()
            .filter(
                unit -> node < 0 ? unit.unknownNodes().contains(name) : unit.nodes().contains(node))
            .findFirst()
            .map(TopologyUnit::listed)
            .map(listed -> listed.list().spanOf(name));
    return placed
        .filter(span -> span.file().equals(preferredFile))
        .or(() -> defined)
        .or(() -> placed);
  }

  private static boolean overlap(Span span, Span line) {
    return span.start() < line.end()
        && line.start() < span.end()
        && span.file().equals(line.file());
  }

  private static <T> Optional<T> first(Set<T> items) {
    return items.stream().findFirst();
  }
}
