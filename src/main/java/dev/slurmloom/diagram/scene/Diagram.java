package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.IslandRegion;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.layout.ShapeGroup;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One topology, laid out and ready to paint or to point at. It is immutable, so it can be built on
 * one thread and painted on another.
 */
public final class Diagram {
  /** Up to this many shapes, links are curves. */
  private static final int SMALL = 60;

  private final DiagramContent content;
  private final Layout layout;
  private final Box bounds;
  private final NodeColouring colouring;
  private final Map<String, Shape> shapes = new HashMap<>();
  private final Map<String, UnitFigure> figures = new HashMap<>();
  private final Set<String> banded = new HashSet<>();
  private final Map<String, ShapeTitle> titles;
  private final DistinctNames islandNames;
  private final List<IslandFigure> islands;
  private final List<NodeBatch> leftOut;

  /**
   * @param layout a layout of {@link DiagramContent#layoutInput}
   */
  public Diagram(DiagramContent content, Layout layout, ColourMode mode) {
    this(content, layout, NodeColouring.of(mode, content));
  }

  public Diagram(DiagramContent content, Layout layout, CustomColours tint) {
    this(content, layout, NodeColouring.of(tint, content));
  }

  private Diagram(DiagramContent content, Layout layout, NodeColouring colouring) {
    this.content = content;
    this.layout = layout;
    this.colouring = colouring;
    leftOut = NodeBatch.families(content.fabric().unplaced(), content.nodes());
    bounds = layout.bounds();
    List<Shape> all = layout.shapes();
    all.forEach(shape -> shape.members().forEach(member -> shapes.put(member, shape)));
    titles = ShapeTitle.of(all);
    islandNames = new DistinctNames(content.fabric().islandLabels());
    islands = layout.regions().stream().map(region -> island(region, all.size() <= SMALL)).toList();
  }

  private IslandFigure island(IslandRegion region, boolean small) {
    IslandHeading heading =
        region.root().shapes().stream()
            .map(shape -> content.headings().get(shape.name()))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    PodFigure root = pod(region.root(), heading == null ? -1 : heading.series(), small);
    FindingBadge badge =
        heading == null ? FindingBadge.NONE : content.badges().onIsland(heading.name());
    return new IslandFigure(region, heading, root, badge);
  }

  private PodFigure pod(ShapeGroup group, int series, boolean small) {
    List<UnitFigure> heads = group.heads().stream().map(shape -> figure(shape, series)).toList();
    List<PodFigure> children =
        group.children().stream().map(child -> pod(child, series, small)).toList();
    FindingBadge badge = FindingBadge.NONE;
    for (UnitFigure head : heads) {
      badge = badge.and(head.badge());
    }
    for (PodFigure child : children) {
      badge = badge.and(child.badge());
    }
    boolean linked = heads.stream().anyMatch(head -> !head.tile().children().isEmpty());
    LinkRoutes routes =
        linked ? LinkRoutes.of(group, content.tiles(), shapes, small) : LinkRoutes.NONE;
    if (routes.band() != null) {
      heads.forEach(head -> banded.addAll(head.shape().members()));
    }
    return new PodFigure(group, heads, children, routes, badge);
  }

  private UnitFigure figure(Shape shape, int series) {
    UnitTile tile = content.tile(shape.name());
    FindingBadge badge = FindingBadge.NONE;
    for (String member : shape.members()) {
      badge = badge.and(content.badges().onUnit(member));
    }
    ShapeTitle title = Objects.requireNonNull(titles.get(shape.name()));
    CellGrid grid =
        tile.kind() == UnitTile.Kind.CARD ? CellGrid.in(shape.box(), tile.cells()) : CellGrid.NONE;
    UnitFigure figure =
        new UnitFigure(
            shape,
            tile,
            title,
            grid,
            badge,
            series,
            shape.members().stream()
                .flatMap(member -> content.realSwitches(member).stream())
                .toList());
    shape.members().forEach(member -> figures.put(member, figure));
    return figure;
  }

  public DiagramContent content() {
    return content;
  }

  public Layout layout() {
    return layout;
  }

  public DistinctNames islandNames() {
    return islandNames;
  }

  public boolean isEmpty() {
    return islands.isEmpty();
  }

  /** The box round everything, in the diagram's own coordinates. */
  public Box bounds() {
    return bounds;
  }

  /** The shape that shows a unit, in the world. The members of a stack share theirs. */
  public Optional<Box> shapeOf(String unit) {
    return Optional.ofNullable(shapes.get(unit)).map(Shape::box);
  }

  /** As {@link #shapeOf}, but a member of a stack gives its own slot. */
  public Optional<Box> placeOf(String unit) {
    return Optional.ofNullable(shapes.get(unit))
        .map(shape -> shape.slot(shape.members().indexOf(unit)));
  }

  /** How much a unit's shape is enlarged. */
  public double scaleOf(String unit) {
    return Optional.ofNullable(shapes.get(unit)).map(Shape::scale).orElse(1.0);
  }

  public NodeColouring colouring() {
    return colouring;
  }

  public List<NodeBatch> leftOut() {
    return leftOut;
  }

  public List<IslandFigure> islands() {
    return islands;
  }

  public List<UnitFigure> figuresOf(Collection<String> units) {
    Set<String> seen = new HashSet<>();
    return units.stream()
        .map(figures::get)
        .filter(figure -> figure != null && seen.add(figure.shape().name()))
        .toList();
  }

  /** Whether a link has no line of its own. */
  public boolean isBundled(SwitchLink link) {
    Shape parent = shapes.get(link.parent());
    Shape child = shapes.get(link.child());
    return parent != null
        && child != null
        && (banded.contains(link.parent()) || parent.isStack() || child.isStack());
  }

  public boolean hasHandle(UnitFigure figure, ZoomDetail detail) {
    return content.linkable()
        && figure.tile().kind() != UnitTile.Kind.MISSING
        && detail.showsHandle(figure.shape());
  }

  /** The units, and the others in their stacks, which can only move together. */
  public Set<String> withStackMates(Collection<String> units) {
    return figuresOf(units).stream()
        .flatMap(figure -> figure.shape().members().stream())
        .collect(Collectors.toSet());
  }

  /** Whether a unit's name can be read. */
  public boolean isLegible(String unit, VisibleArea view) {
    return figuresOf(List.of(unit)).stream()
        .anyMatch(figure -> new ZoomDetail(view.zoom()).showsTitle(figure.shape()));
  }
}
