package dev.slurmloom.diagram.pick;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.diagram.scene.SwitchLink;
import java.util.List;

/** What is under the pointer. */
public sealed interface DiagramHit {
  /** One unit, or every member of a stack of equivalent switches. */
  record Units(List<String> names) implements DiagramHit {}

  /**
   * A handle from which these units' links are dragged.
   *
   * @param upwards whether it is the one on top, which leads to a parent
   */
  record Handle(List<String> names, boolean upwards) implements DiagramHit {}

  /** The cell of a node, by its index in the node table, in a unit's card. */
  record Node(int node, String unit) implements DiagramHit {}

  /** The hollow cell of a name that slurm.conf does not define. */
  record UnknownName(String name, String unit) implements DiagramHit {}

  /** A child that a switch names, but that no line defines. */
  record Missing(String name) implements DiagramHit {}

  /** One link, or all those that one line or band stands for. */
  record Links(List<SwitchLink> links) implements DiagramHit {}

  /**
   * An island's region.
   *
   * @param onHeading whether it is the heading, rather than the space between shapes
   */
  record Island(String name, List<String> units, boolean onHeading) implements DiagramHit {}

  /** A chip in the tray, or the tray itself with all of its nodes. */
  record LeftOut(NodeSet nodes) implements DiagramHit {}

  /** An entry of the legend, or the one card of a flat topology, with its nodes. */
  record Category(String label, NodeSet nodes) implements DiagramHit {}

  /** The units of the shape that this is, or is a part of. */
  default List<String> shapeUnits() {
    return switch (this) {
      case Units units -> units.names();
      case Handle handle -> handle.names();
      case Node node -> List.of(node.unit());
      case UnknownName name -> List.of(name.unit());
      default -> List.of();
    };
  }
}
