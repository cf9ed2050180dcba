package dev.slurmloom.diagram.pick;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.scene.CollapsedPod;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.IslandFigure;
import dev.slurmloom.diagram.scene.IslandHeading;
import dev.slurmloom.diagram.scene.LinkLine;
import dev.slurmloom.diagram.scene.LinkRoutes;
import dev.slurmloom.diagram.scene.NodeCells;
import dev.slurmloom.diagram.scene.PodFigure;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.UnitTile;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.diagram.scene.ZoomDetail;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is drawn at one point of the screen: a handle or shape, else a link, else an island.
 */
public final class HitTester {
  /** How far, in pixels, the pointer may miss a handle or a line. */
  private static final double HANDLE_REACH = 7;

  private static final double LINE_REACH = 4;

  private final Diagram diagram;
  private final VisibleArea view;
  private final ZoomDetail detail;
  private final Point screen;
  private final Point world;

  /** What is drawn at a point of the screen. */
  public static Optional<DiagramHit> at(Diagram diagram, VisibleArea view, double x, double y) {
    return new HitTester(diagram, view, x, y).find();
  }

  private HitTester(Diagram diagram, VisibleArea view, double x, double y) {
    this.diagram = diagram;
    this.view = view;
    detail = new ZoomDetail(view.zoom());
    screen = new Point(x, y);
    world = view.toWorld(x, y);
  }

  private Optional<DiagramHit> find() {
    List<IslandFigure> near =
        diagram.islands().stream()
            .filter(island -> isNear(island.region().box(), HANDLE_REACH))
            .toList();
    return near.stream()
        .flatMap(island -> Optional.ofNullable(shape(island.root())).stream())
        .findFirst()
        .or(
            () ->
                near.stream()
                    .flatMap(island -> Optional.ofNullable(link(island.root())).stream())
                    .findFirst())
        .or(
            () ->
                near.stream()
                    .flatMap(island -> Optional.ofNullable(island(island)).stream())
                    .findFirst());
  }

  private boolean isNear(Box box, double pixels) {
    return box.grown(pixels / view.zoom()).contains(world.x(), world.y());
  }

  private @Nullable DiagramHit shape(PodFigure pod) {
    if (!isNear(pod.group().box(), HANDLE_REACH)) {
      return null;
    }
    if (detail.collapses(pod.group())) {
      List<String> heads =
          pod.heads().stream().flatMap(head -> head.shape().members().stream()).toList();
      return isNear(pod.group().box(), 0)
          ? CollapsedPod.of(pod, view)
              .leafAt(screen)
              .map(this::inside)
              .orElse(new DiagramHit.Units(heads))
          : null;
    }
    for (PodFigure child : pod.children().reversed()) {
      DiagramHit hit = shape(child);
      if (hit != null) {
        return hit;
      }
    }
    for (UnitFigure head : pod.heads()) {
      double reach = Math.min(HANDLE_REACH, head.box().height() * view.zoom() / 4);
      for (boolean upwards :
          diagram.hasHandle(head, detail) ? head.handles() : List.<Boolean>of()) {
        if (view.toScreen(head.handle(upwards)).distance(screen.x(), screen.y()) <= reach) {
          return new DiagramHit.Handle(head.shape().members(), upwards);
        }
      }
      if (isNear(head.box(), 0)) {
        return inside(head);
      }
    }
    return null;
  }

  private DiagramHit inside(UnitFigure figure) {
    Shape shape = figure.shape();
    if (figure.tile().kind() == UnitTile.Kind.MISSING) {
      return new DiagramHit.Missing(shape.name());
    }
    for (int member = 0; detail.showsSlots(shape) && member < shape.members().size(); member++) {
      if (isNear(shape.slot(member), 1)) {
        return new DiagramHit.Units(List.of(shape.members().get(member)));
      }
    }
    int cell =
        figure.isCard() && detail.reachesCells(figure.grid())
            ? figure.grid().cellAt(world.x(), world.y())
            : -1;
    NodeCells cells = figure.tile().cells();
    if (cell < 0 || cells.node(cell) == NodeCells.VACANT) {
      return diagram.content().isUnit(shape.name())
          ? new DiagramHit.Units(shape.members())
          : new DiagramHit.Category(shape.name(), diagram.content().nodes().all());
    }
    return cells.node(cell) < 0
        ? new DiagramHit.UnknownName(cells.unknownName(cell), shape.name())
        : new DiagramHit.Node(cells.node(cell), shape.name());
  }

  private @Nullable DiagramHit link(PodFigure pod) {
    if (!isNear(pod.group().box(), 30 * view.zoom()) || detail.collapses(pod.group())) {
      return null;
    }
    for (PodFigure child : pod.children()) {
      DiagramHit hit = link(child);
      if (hit != null) {
        return hit;
      }
    }
    // Wires share their first stretch, so the one whose child is closest is meant.
    LinkLine closest = null;
    for (LinkLine wire : pod.routes().wires()) {
      if (touches(wire) && (closest == null || distanceToChild(wire) < distanceToChild(closest))) {
        closest = wire;
      }
    }
    if (closest != null) {
      return new DiagramHit.Links(closest.links());
    }
    LinkRoutes.Band band = pod.routes().band();
    return band != null && !band.links().isEmpty() && touches(band)
        ? new DiagramHit.Links(band.links())
        : null;
  }

  private double distanceToChild(LinkLine wire) {
    return world.distance(wire.to().box().centreX(), wire.to().box().y());
  }

  private boolean touches(LinkRoutes.Band band) {
    double share = (world.y() - band.top().bottom()) / (band.floor().y() - band.top().bottom());
    return share >= 0
        && share <= 1
        && world.x() >= band.top().x() + share * (band.floor().x() - band.top().x())
        && world.x() <= band.top().right() + share * (band.floor().right() - band.top().right());
  }

  private boolean touches(LinkLine wire) {
    List<Point> corners = wire.corners();
    for (int end = 1; end < corners.size(); end++) {
      Point from = corners.get(end - 1);
      if (isNear(Box.between(from, corners.get(end)), LINE_REACH)) {
        return true;
      }
    }
    if (!corners.isEmpty()) {
      return false;
    }
    Curve curve = wire.curve(view);
    double steps = Math.clamp(curve.from().distance(curve.to().x(), curve.to().y()) / 2, 24, 2000);
    for (int step = 0; step <= steps; step++) {
      if (curve.at(step / steps).distance(screen.x(), screen.y()) <= LINE_REACH) {
        return true;
      }
    }
    return false;
  }

  private @Nullable DiagramHit island(IslandFigure island) {
    IslandHeading heading = island.heading();
    if (heading == null || !isNear(island.region().box(), 0)) {
      return null;
    }
    List<String> units = new ArrayList<>();
    island
        .root()
        .forEachFigure(
            figure -> {
              if (diagram.content().isUnit(figure.shape().name())) {
                units.addAll(figure.shape().members());
              }
            });
    return units.isEmpty()
        ? null
        : new DiagramHit.Island(heading.name(), units, isNear(island.region().heading(), 0));
  }
}
