package dev.slurmloom.diagram.pick;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.NodeCells;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.diagram.scene.ZoomDetail;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where things are in a diagram, what is in an area, and what lies next to what. */
public final class DiagramLocator {
  private final Diagram diagram;

  public DiagramLocator(Diagram diagram) {
    this.diagram = diagram;
  }

  /** The box round the cards that show any of these nodes. */
  public Optional<Box> cardsOf(NodeSet nodes) {
    return figures().stream()
        .filter(UnitFigure::isCard)
        .filter(
            card ->
                diagram
                    .content()
                    .topology()
                    .unit(card.shape().name())
                    .map(TopologyUnit::nodes)
                    .orElseGet(diagram.content().nodes()::all)
                    .intersects(nodes))
        .map(UnitFigure::box)
        .reduce(Box::union);
  }

  public Optional<Box> regionOf(String name) {
    return diagram.islands().stream()
        .filter(island -> island.heading() != null && island.heading().name().equals(name))
        .map(island -> island.region().box())
        .findFirst();
  }

  /** The units whose shapes a rectangle of the world touches, as they are drawn. */
  public List<String> unitsIn(Box world) {
    List<String> units = new ArrayList<>();
    for (UnitFigure figure : figures()) {
      if (figure.box().overlaps(world) && diagram.content().isUnit(figure.shape().name())) {
        units.addAll(figure.shape().members());
      }
    }
    return units;
  }

  /** The nodes whose cells a rectangle of the world touches. */
  public NodeSet nodesIn(Box world) {
    IntStream.Builder nodes = IntStream.builder();
    for (UnitFigure figure : figures()) {
      NodeCells cells = figure.tile().cells();
      for (int cell = 0; figure.box().overlaps(world) && cell < cells.count(); cell++) {
        if (cells.node(cell) >= 0 && figure.grid().place(cell).overlaps(world)) {
          nodes.add(cells.node(cell));
        }
      }
    }
    return NodeSet.of(nodes.build().toArray());
  }

  /**
   * The position in a ring or torus whose cell, full or empty, can be seen at a point of the world.
   */
  public OptionalInt positionAt(String unit, Point world, VisibleArea view) {
    return diagram.figuresOf(List.of(unit)).stream()
        .filter(figure -> !(figure.tile().cells().pattern() instanceof NodeCells.Grid))
        .filter(figure -> new ZoomDetail(view.zoom()).reachesCells(figure.grid()))
        .mapToInt(figure -> figure.grid().cellAt(world.x(), world.y()))
        .filter(cell -> cell >= 0)
        .findFirst();
  }

  /** The box round the cells of these nodes; empty if none of them has one. */
  public Optional<Box> cellsOf(NodeSet nodes) {
    List<Box> places = new ArrayList<>();
    for (UnitFigure figure : figures()) {
      NodeCells cells = figure.tile().cells();
      for (int cell = 0; cell < cells.count(); cell++) {
        if (cells.node(cell) >= 0 && nodes.contains(cells.node(cell))) {
          places.add(figure.grid().place(cell));
        }
      }
    }
    return places.stream().reduce(Box::union);
  }

  /** The unit that an arrow key leads to. Within a stack, that is the next of its members. */
  public Optional<String> unitNextTo(String unit, ArrowDirection direction) {
    Stream<String> units = diagram.content().topology().units().stream().map(TopologyUnit::name);
    return diagram
        .placeOf(unit)
        .flatMap(
            from -> direction.next(from, units, other -> diagram.placeOf(other).orElseThrow()));
  }

  /** The node that an arrow key leads to, in the same card. */
  public Optional<Integer> nodeNextTo(int node, ArrowDirection direction) {
    for (UnitFigure figure : figures()) {
      NodeCells cells = figure.tile().cells();
      for (int cell = 0; cell < cells.count(); cell++) {
        if (cells.node(cell) == node) {
          Stream<Integer> filled =
              IntStream.range(0, cells.count()).filter(each -> cells.node(each) >= 0).boxed();
          return direction
              .next(figure.grid().place(cell), filled, figure.grid()::place)
              .map(cells::node);
        }
      }
    }
    return Optional.empty();
  }

  /** Where the arrow keys start: the top of the largest island. */
  public Optional<String> firstUnit() {
    return figures().stream()
        .map(figure -> figure.shape().name())
        .filter(diagram.content()::isUnit)
        .findFirst();
  }

  /** The box round a unit and all that is drawn under it. */
  public Optional<Box> podOf(String unit) {
    return diagram.islands().stream()
        .flatMap(island -> island.root().headedBy(unit))
        .map(pod -> pod.group().box())
        .findFirst();
  }

  private List<UnitFigure> figures() {
    List<UnitFigure> all = new ArrayList<>();
    diagram.islands().forEach(island -> island.root().forEachFigure(all::add));
    return all;
  }
}
