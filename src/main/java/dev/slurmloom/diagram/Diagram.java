package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Group;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.Region;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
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

  private final Content content;
  private final Layout layout;
  private final Box bounds;
  private final Colouring colouring;
  private final Map<String, Shape> shapes = new HashMap<>();
  private final Map<String, Figure> figures = new HashMap<>();
  private final Set<String> banded = new HashSet<>();
  private final Map<String, Title> titles;
  private final List<Zone> zones;
  private final List<Tray.Batch> leftOut;

  /**
   * @param layout a layout of the content's outline
   */
  public Diagram(Content content, Layout layout, ColourMode mode) {
    this(content, layout, Colouring.of(mode, content));
  }

  public Diagram(Content content, Layout layout, Tint tint) {
    this(content, layout, Colouring.of(tint, content));
  }

  private Diagram(Content content, Layout layout, Colouring colouring) {
    this.content = content;
    this.layout = layout;
    this.colouring = colouring;
    leftOut = Tray.families(content.fabric().unplaced(), content.nodes());
    bounds = layout.bounds();
    List<Shape> all = layout.shapes();
    all.forEach(shape -> shape.members().forEach(member -> shapes.put(member, shape)));
    titles = Title.of(all);
    zones = layout.regions().stream().map(region -> zone(region, all.size() <= SMALL)).toList();
  }

  private Zone zone(Region region, boolean small) {
    Heading heading =
        region.root().shapes().stream()
            .map(shape -> content.headings().get(shape.name()))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    Pod root = pod(region.root(), heading == null ? -1 : heading.series(), small);
    Badge badge = heading == null ? Badge.NONE : content.badges().onIsland(heading.name());
    return new Zone(region, heading, root, badge);
  }

  private Pod pod(Group group, int series, boolean small) {
    List<Figure> heads = group.heads().stream().map(shape -> figure(shape, series)).toList();
    List<Pod> children = group.children().stream().map(child -> pod(child, series, small)).toList();
    Badge badge = Badge.NONE;
    for (Figure head : heads) {
      badge = badge.and(head.badge());
    }
    for (Pod child : children) {
      badge = badge.and(child.badge());
    }
    boolean linked = heads.stream().anyMatch(head -> !head.tile().children().isEmpty());
    Wiring wiring = linked ? Wiring.of(group, content.tiles(), shapes, small) : Wiring.NONE;
    if (wiring.band() != null) {
      heads.forEach(head -> banded.addAll(head.shape().members()));
    }
    return new Pod(group, heads, children, wiring, badge);
  }

  private Figure figure(Shape shape, int series) {
    Tile tile = content.tile(shape.name());
    Badge badge = Badge.NONE;
    for (String member : shape.members()) {
      badge = badge.and(content.badges().onUnit(member));
    }
    Title title = Objects.requireNonNull(titles.get(shape.name()));
    CellGrid grid =
        tile.kind() == Tile.Kind.CARD ? CellGrid.in(shape.box(), tile.cells()) : CellGrid.NONE;
    Figure figure = new Figure(shape, tile, title, grid, badge, series);
    shape.members().forEach(member -> figures.put(member, figure));
    return figure;
  }

  public Content content() {
    return content;
  }

  public Layout layout() {
    return layout;
  }

  public boolean isEmpty() {
    return zones.isEmpty();
  }

  /** The world that holds everything. */
  public Box bounds() {
    return bounds;
  }

  /** Paints on a surface that is already filled with the background. */
  public void paint(Painter painter, View view, Palette palette, Marks marks) {
    new DiagramPainter(new Easel(painter, this, view, palette, marks)).paint();
  }

  /** What is drawn at a point of the screen. */
  public Optional<Hit> hit(View view, double x, double y) {
    return new HitTester(this, view, x, y).find();
  }

  /** The whole text of something that the picture may have shortened. */
  public String describe(Hit hit) {
    return new Descriptions(this).of(hit);
  }

  /** The picture, or what is selected in it, in words. */
  public String describe(Marks.Selected selected) {
    return new Descriptions(this).of(selected);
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

  public Locator locator() {
    return new Locator(this);
  }

  Colouring colouring() {
    return colouring;
  }

  List<Tray.Batch> leftOut() {
    return leftOut;
  }

  List<Zone> zones() {
    return zones;
  }

  List<Figure> figuresOf(Collection<String> units) {
    Set<String> seen = new HashSet<>();
    return units.stream()
        .map(figures::get)
        .filter(figure -> figure != null && seen.add(figure.shape().name()))
        .toList();
  }

  /** Whether a link has no line of its own. */
  boolean isBundled(Link link) {
    Shape parent = shapes.get(link.parent());
    Shape child = shapes.get(link.child());
    return parent != null
        && child != null
        && (banded.contains(link.parent()) || parent.isStack() || child.isStack());
  }

  boolean hasHandle(Figure figure, Detail detail) {
    return content.linkable()
        && figure.tile().kind() != Tile.Kind.MISSING
        && detail.showsHandle(figure.shape());
  }

  /** The units, and the others in their stacks, which can only move together. */
  public Set<String> withStackMates(Collection<String> units) {
    return figuresOf(units).stream()
        .flatMap(figure -> figure.shape().members().stream())
        .collect(Collectors.toSet());
  }

  /** Whether a unit's name can be read. */
  public boolean isLegible(String unit, View view) {
    return figuresOf(List.of(unit)).stream()
        .anyMatch(figure -> new Detail(view.zoom()).showsTitle(figure.shape()));
  }
}
