package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays out from an earlier layout: what can stay stays, and the rest is fitted round it. */
final class IncrementalLayout {
  private static final double POD_ASPECT = 3.4;

  /** The search for free places is cubic at worst; past this much work, start afresh. */
  private static final long MOST_WORK = 200_000_000;

  /** Why something should keep its place, best reason first. */
  private enum Claim {
    PINNED,
    KEPT,
    /** It has a place, but under other switches. */
    RELINKED,
    NONE
  }

  private record Settled(ShapeGroup group, Claim claim) {}

  private final LayoutInput input;
  private final PreviousPlaces memory;
  private final Size window;
  private final double scale;
  private final @Nullable Point wish;

  IncrementalLayout(Layout former, LayoutInput input, Size window, @Nullable Point wish) {
    this.wish = wish;
    this.input = input;
    this.window = window;
    memory = new PreviousPlaces(former, input);
    scale = former.scale();
  }

  /** Whether only the cells of some cards differ, and each of those cards will do as it is. */
  static boolean movesNothing(Layout former, LayoutInput edited) {
    LayoutInput before = former.input();
    if (before.units().size() != edited.units().size()
        || !before.frameSpans().equals(edited.frameSpans())
        || !before.pins().equals(edited.pins())) {
      return false;
    }
    Map<String, Shape> resized = new HashMap<>();
    for (int i = 0; i < edited.units().size(); i++) {
      LayoutUnit was = before.units().get(i);
      LayoutUnit unit = edited.units().get(i);
      if (!was.equals(unit)) {
        if (!unit.equals(
                new LayoutUnit(was.name(), LayoutUnit.Role.CARD, was.children(), unit.size()))
            || was.role() != unit.role()) {
          return false;
        }
        resized.put(unit.name(), UnplacedGroup.shapeOf(List.of(unit)));
      }
    }
    return former.shapes().stream()
        .allMatch(
            shape -> {
              Shape wanted = resized.get(shape.name());
              return wanted == null || inPlaceOf(shape, wanted).equals(shape);
            });
  }

  boolean keepsAnything() {
    return input.units().stream()
        .anyMatch(unit -> memory.formerShape(List.of(unit.name())) != null);
  }

  Layout settle(List<UnplacedGroup> nests) {
    List<Settled> roots = nests.stream().map(this::settle).toList();
    if (startsAfresh(roots) && input.pins().isEmpty()) {
      return new FreshLayout(nests, window).arrange(input);
    }
    FreeSpace space = new FreeSpace(IslandRegion.gap(scale), IslandRegion.gap(scale));
    double aspect = window.width() / window.height();
    ToDoubleFunction<Box> cost = place -> space.extentWith(place, aspect);
    List<Settled> known = roots.stream().filter(root -> root.claim() != Claim.NONE).toList();
    List<ShapeGroup> placed =
        new ArrayList<>(
            place(known, space, group -> IslandRegion.wrap(group.box(), scale), true, cost));
    placed.addAll(
        placeTogether(
            roots.stream().filter(root -> root.claim() == Claim.NONE).map(Settled::group).toList(),
            space,
            cost));
    return new Layout(
        input, placed.stream().map(root -> IslandRegion.around(root, scale)).toList(), scale);
  }

  /** Newcomers stand in rows, in their order, as near as can be to where the user pointed. */
  private List<ShapeGroup> placeTogether(
      List<ShapeGroup> groups, FreeSpace space, ToDoubleFunction<Box> cost) {
    if (groups.isEmpty()) {
      return groups;
    }
    List<Box> regions =
        groups.stream().map(group -> IslandRegion.wrap(group.box(), scale)).toList();
    WrappedRows rows = WrappedRows.shaped(regions, new GroupSpacing(0.7 * scale), POD_ASPECT, 0);
    Box block = new Box(0, 0, rows.width(), rows.height());
    if (wish != null) {
      Box first = groups.getFirst().box();
      block =
          block.at(
              Math.rint(wish.x() - first.centreX() + regions.getFirst().x()),
              Math.rint(wish.y() - first.centreY() + regions.getFirst().y()));
      block = space.tolerates(block) ? block : space.nearest(block);
    } else if (!space.isEmpty()) {
      block = space.find(block, cost);
      Box all = space.bounds();
      // A switch with nothing under it is most often about to be put above something.
      if (block.y() >= all.bottom()
          && groups.stream()
              .flatMap(group -> group.shapes().stream())
              .noneMatch(shape -> shape.role() == LayoutUnit.Role.CARD)) {
        block =
            block.at(
                Math.rint(all.centreX() - block.width() / 2),
                all.y() - IslandRegion.gap(scale) - block.height());
      }
    }
    List<ShapeGroup> placed = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      Box place = rows.boxes().get(i).moved(block.x(), block.y());
      placed.add(
          groups.get(i).moved(place.x() - regions.get(i).x(), place.y() - regions.get(i).y()));
    }
    return placed;
  }

  private Settled settle(UnplacedGroup unplaced) {
    List<Settled> children = unplaced.children().stream().map(this::settle).toList();
    List<Settled> heads = unplaced.heads().stream().map(this::settle).toList();
    if (children.isEmpty() && heads.size() == 1) {
      return heads.getFirst();
    }
    boolean pinned = isPinned(heads) || isPinned(children);
    if (!pinned && startsAfresh(children)) {
      return afresh(unplaced, heads, children);
    }
    double width = children.stream().mapToDouble(child -> child.group().box().width()).sum();
    double headScale = GroupArrangement.headScale(unplaced, width, scale);
    GroupSpacing spacing =
        memory.formerSpacing(unplaced).orElse(GroupArrangement.spacing(unplaced, headScale));
    List<ShapeGroup> groups = placeChildren(unplaced, heads, children, spacing);
    List<Shape> shapes = placeHeads(heads, groups, spacing, pinned);
    return new Settled(
        ShapeGroup.of(shapes, groups, unplaced.span(), spacing.scale()),
        pinned ? Claim.PINNED : claimOf(unplaced));
  }

  /** Leaves that have all just been linked are better arranged than left scattered. */
  private static boolean startsAfresh(List<Settled> siblings) {
    long moving = siblings.stream().filter(each -> each.claim().compareTo(Claim.KEPT) > 0).count();
    return moving * siblings.size() * siblings.size() > MOST_WORK
        || (moving == siblings.size()
            && siblings.stream()
                .allMatch(each -> each.claim() == Claim.NONE || each.group().isLeaf()));
  }

  private static boolean isPinned(List<Settled> settled) {
    return settled.stream().anyMatch(each -> each.claim() == Claim.PINNED);
  }

  private Claim claimOf(UnplacedGroup unplaced) {
    return !unplaced.heads().isEmpty()
            && unplaced.heads().stream().allMatch(head -> memory.relinked(head.name()))
        ? Claim.RELINKED
        : Claim.KEPT;
  }

  private Settled afresh(UnplacedGroup unplaced, List<Settled> heads, List<Settled> children) {
    ShapeGroup group = GroupArrangement.of(unplaced, POD_ASPECT, scale).placed(0, 0);
    for (Settled head : heads) {
      if (head.claim() == Claim.KEPT) {
        Box was = head.group().box();
        Box is = group.heads().get(heads.indexOf(head)).box();
        return new Settled(group.moved(was.x() - is.x(), was.y() - is.y()), Claim.RELINKED);
      }
    }
    List<Box> homes =
        children.stream()
            .filter(child -> child.claim() != Claim.NONE)
            .map(child -> child.group().box())
            .toList();
    return homes.isEmpty()
        ? new Settled(group, Claim.NONE)
        : new Settled(group.movedTo(Box.around(homes)), Claim.RELINKED);
  }

  private Settled settle(Shape wanted) {
    Shape former = memory.formerShape(wanted.members());
    Shape shape = former == null ? wanted : inPlaceOf(former, wanted);
    Point pin = pinOf(wanted);
    Claim claim;
    if (pin != null) {
      shape = shape.at(shape.box().at(pin.x(), pin.y()));
      claim = Claim.PINNED;
    } else if (former == null) {
      claim = Claim.NONE;
    } else {
      boolean grew = !former.box().contains(shape.box());
      claim = grew || memory.relinked(wanted.name()) ? Claim.RELINKED : Claim.KEPT;
    }
    return new Settled(ShapeGroup.of(List.of(shape), List.of(), 0, 1), claim);
  }

  private @Nullable Point pinOf(Shape shape) {
    return shape.members().stream()
        .map(input.pins()::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** A shape keeps its size while that will do: a card's cells shrink, and a name is shortened. */
  private static Shape inPlaceOf(Shape former, Shape wanted) {
    Box was = former.box();
    Shape shape = GroupArrangement.scaled(wanted, former.scale());
    boolean card = wanted.role() == LayoutUnit.Role.CARD;
    double change = shape.box().area() / was.area();
    boolean willDo =
        card
            ? former.role() == LayoutUnit.Role.CARD && change < 1.3 && change > 0.3
            : former.role() != LayoutUnit.Role.CARD
                && former.members().size() == wanted.members().size();
    double x = card ? was.x() : was.x() + Math.rint((was.width() - shape.box().width()) / 2);
    double y = card ? was.y() : was.bottom() - shape.box().height();
    return shape.at(willDo ? was : shape.box().at(x, y));
  }

  private List<ShapeGroup> placeChildren(
      UnplacedGroup unplaced, List<Settled> heads, List<Settled> children, GroupSpacing spacing) {
    FreeSpace space = new FreeSpace(spacing.across(), spacing.down());
    List<Box> staying =
        children.stream()
            .filter(child -> child.claim().compareTo(Claim.KEPT) <= 0)
            .map(child -> child.group().box())
            .toList();
    List<Settled> hung = staying.isEmpty() ? underPinned(heads, children, spacing) : children;
    boolean grows = staying.size() < children.size();
    List<Box> around =
        new ArrayList<>(grows ? memory.surroundings(Box.around(staying)) : List.of());
    // The island that a child has just left is no longer in the way.
    around.removeIf(
        other ->
            children.stream()
                .anyMatch(
                    child ->
                        child.claim() == Claim.RELINKED
                            && other.contains(child.group().box())
                            && other.area() < 3 * child.group().box().area()));
    ToDoubleFunction<Box> cost =
        place -> {
          Box all =
              IslandRegion.wrap(spacing.wrap(space.bounds().union(place), unplaced.span()), scale);
          long pushed = around.stream().filter(all::overlaps).count();
          return space.extentWith(place, POD_ASPECT) * (1 + 1000.0 * pushed);
        };
    return place(hung, space, ShapeGroup::box, false, cost);
  }

  /** With nothing to line up with, the children gather under a switch that the user placed. */
  private static List<Settled> underPinned(
      List<Settled> heads, List<Settled> children, GroupSpacing spacing) {
    for (Settled head : heads) {
      if (head.claim() == Claim.PINNED) {
        Box top = head.group().box();
        List<Box> boxes = children.stream().map(child -> child.group().box()).toList();
        WrappedRows rows = WrappedRows.shaped(boxes, spacing, POD_ASPECT, 0);
        double x = Math.rint(top.centreX() - rows.width() / 2);
        return IntStream.range(0, children.size())
            .mapToObj(
                i -> {
                  Box place = rows.boxes().get(i).moved(x, top.bottom() + spacing.drop());
                  return new Settled(children.get(i).group().movedTo(place), Claim.KEPT);
                })
            .toList();
      }
    }
    return children;
  }

  /**
   * Places the children of one group: first those with the best reason to stay, then the largest.
   * Returns them in the order given.
   */
  private static List<ShapeGroup> place(
      List<Settled> siblings,
      FreeSpace space,
      Function<ShapeGroup, Box> footprint,
      boolean regions,
      ToDoubleFunction<Box> cost) {
    List<ShapeGroup> placed = new ArrayList<>(siblings.stream().map(Settled::group).toList());
    Comparator<Integer> precedence =
        Comparator.comparing((Integer i) -> siblings.get(i).claim())
            .thenComparingDouble(
                i -> siblings.get(i).claim() == Claim.NONE ? 0 : -placed.get(i).box().area());
    for (int i : IntStream.range(0, placed.size()).boxed().sorted(precedence).toList()) {
      ShapeGroup group = placed.get(i);
      Claim claim = siblings.get(i).claim();
      Box box = footprint.apply(group);
      if (claim == Claim.PINNED && !regions) {
        // If the user has spread a pod out, other things may go between its shapes.
        group.forEachShape(shape -> space.take(shape.box()));
        continue;
      }
      Box place = box;
      if (claim != Claim.PINNED && !space.isEmpty()) {
        boolean homely = claim == Claim.KEPT || (claim == Claim.RELINKED && regions);
        if (homely || (claim == Claim.RELINKED && space.adjoins(box))) {
          place = space.tolerates(box) ? box : space.nearest(box);
        } else {
          place = space.find(box, cost);
        }
      }
      space.take(place);
      placed.set(i, group.moved(place.x() - box.x(), place.y() - box.y()));
    }
    return List.copyOf(placed);
  }

  private static List<Shape> placeHeads(
      List<Settled> heads, List<ShapeGroup> children, GroupSpacing spacing, boolean pinned) {
    FreeSpace space = new FreeSpace(spacing.across(), spacing.down());
    Box below = Box.around(children.stream().map(ShapeGroup::box).toList());
    if (pinned) {
      children.forEach(child -> child.forEachShape(shape -> space.take(shape.box())));
    } else {
      space.take(below);
    }
    List<Shape> shapes = new ArrayList<>();
    heads.forEach(head -> shapes.add(head.group().heads().getFirst()));
    Comparator<Integer> precedence = Comparator.comparing(i -> heads.get(i).claim());
    for (int i : IntStream.range(0, heads.size()).boxed().sorted(precedence).toList()) {
      Claim claim = heads.get(i).claim();
      Box box = shapes.get(i).box();
      boolean above =
          box.bottom() < below.y()
              && box.bottom() > below.y() - 6 * spacing.drop()
              && box.centreX() > below.x() - box.width()
              && box.centreX() < below.right() + box.width();
      boolean stays = claim == Claim.KEPT ? pinned || box.bottom() < below.y() : above;
      if (claim != Claim.PINNED && (claim == Claim.NONE || !stays || !space.tolerates(box))) {
        Box ideal =
            box.at(
                Math.rint(below.centreX() - box.width() / 2),
                below.y() - spacing.drop() - box.height());
        box = space.tolerates(ideal) ? ideal : space.beside(ideal);
      }
      space.take(box);
      shapes.set(i, shapes.get(i).at(box));
    }
    return List.copyOf(shapes);
  }
}
