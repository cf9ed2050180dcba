package dev.slurmloom.diagram.layout;

import static dev.slurmloom.diagram.layout.Outlines.fatTree;
import static dev.slurmloom.diagram.layout.Outlines.leaf;
import static dev.slurmloom.diagram.layout.Outlines.names;
import static dev.slurmloom.diagram.layout.Outlines.upper;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private static final Size WINDOW = new Size(1000, 500);

  @Property(tries = 60, seed = "1")
  void theSameOutlineGivesTheSameLayout(@ForAll long seed) {
    assertThat(arrange(Outlines.random(new Random(seed))))
        .isEqualTo(arrange(Outlines.random(new Random(seed))));
  }

  @Property(tries = 200, seed = "2")
  void everyPartIsShownOnceAndNothingOverlapsAfterAnyEdits(@ForAll long seed) {
    Random random = new Random(seed);
    Layout layout = arrange(Outlines.random(random));
    for (int edit = 0; edit < 8; edit++) {
      assertSound(layout);
      layout =
          layout.next(Outlines.randomlyEdited(layout.input(), random, "new" + edit), WINDOW, null);
    }
  }

  @Property(tries = 150, seed = "3")
  void aRenameMovesNothing(@ForAll long seed) {
    Random random = new Random(seed);
    Layout before = arrange(Outlines.random(random));
    String name = before.input().units().get(random.nextInt(before.input().units().size())).name();

    Layout after = before.next(Outlines.renamed(before.input(), name, "other"), WINDOW, null);

    Map<String, Box> expected = places(before);
    expected.put("other", expected.remove(name));
    assertThat(places(after)).isEqualTo(expected);
  }

  @Property(tries = 100, seed = "4")
  void aNewIslandMovesNothing(@ForAll long seed) {
    Layout before = arrange(Outlines.random(new Random(seed)));
    List<LayoutUnit> units = new ArrayList<>(before.input().units());
    units.add(leaf("new", 3));

    assertThat(places(before.next(Outlines.of(units), WINDOW, null)))
        .containsAllEntriesOf(places(before));
  }

  @Property(tries = 60, seed = "5")
  void deletingALeafMovesNothingAndAnotherTakesItsPlace(@ForAll long seed) {
    Random random = new Random(seed);
    Layout before =
        arrange(
            Outlines.of(
                fatTree(1 + random.nextInt(6), 3 + random.nextInt(14), 1 + random.nextInt(4))));

    Layout after = before.next(Outlines.without(before.input(), "leaf1"), WINDOW, null);

    assertThat(places(before)).containsAllEntriesOf(places(after));
    assertThat(places(after.next(before.input(), WINDOW, null)))
        .containsAllEntriesOf(places(after));
  }

  @Test
  void aLeafAddedToAPodMovesNothing() {
    List<LayoutUnit> units = fatTree(2, 3, 1);
    Layout before = arrange(Outlines.of(units));
    units.set(6, Outlines.linked(units.get(6), "new"));
    units.add(leaf("new", 4));

    Layout after = before.next(Outlines.of(units), WINDOW, null);

    assertThat(places(after)).containsAllEntriesOf(places(before));
    assertSound(after);
  }

  @Test
  void rootlessLeavesAndWidePodsTakeTheShapeOfTheWindow() {
    LayoutInput rootless =
        Outlines.of(names("leaf", 0, 17).stream().map(name -> leaf(name, 3)).toList());
    for (LayoutInput input : List.of(rootless, Outlines.of(fatTree(1, 400, 1)))) {
      Box bounds = arrange(input).bounds();
      assertThat(bounds.width() / bounds.height()).isBetween(1.3, 3.0);
    }
  }

  @Test
  void spinesWithTheSameChildrenStack() {
    assertThat(arrange(Outlines.of(fatTree(2, 4, 3))).shapes())
        .filteredOn(Shape::isStack)
        .extracting(Shape::members)
        .containsExactly(names("spine", 0, 3), names("spine", 3, 6));
  }

  @Test
  void aSharedLeafGoesBetweenItsSwitches() {
    LayoutInput input =
        Outlines.of(
            List.of(
                leaf("shared", 1),
                leaf("a", 1),
                leaf("b", 1),
                upper("x", List.of("shared", "a")),
                upper("y", List.of("shared", "b"))));

    assertThat(
            arrange(input).shapes().stream()
                .sorted(Comparator.comparingDouble(shape -> shape.box().x()))
                .map(Shape::name))
        .containsSubsequence("a", "shared", "b")
        .containsSubsequence("x", "y");
  }

  @Test
  void aPinnedLeafIsWhereItWasPutAndTheRestStays() {
    Layout before = arrange(Outlines.of(fatTree(2, 3, 1)));
    LayoutInput pinned =
        new LayoutInput(before.input().units(), List.of(), Map.of("leaf1", new Point(900, 700)));

    Map<String, Box> expected = places(before);
    expected.put("leaf1", expected.get("leaf1").at(900, 700));
    assertThat(places(before.next(pinned, WINDOW, null))).isEqualTo(expected);
    assertThat(places(arrange(pinned))).isEqualTo(expected);
  }

  @Test
  void blocksNestByTheirSpans() {
    List<LayoutUnit> blocks = names("b", 0, 6).stream().map(name -> leaf(name, 1)).toList();

    ShapeGroup root =
        arrange(new LayoutInput(blocks, List.of(1, 2, 4), Map.of())).regions().getFirst().root();

    assertThat(root.children()).extracting(ShapeGroup::span).containsExactly(4, 4);
    assertThat(root.children().getFirst().children())
        .extracting(pair -> pair.shapes().stream().map(Shape::name).toList())
        .containsExactly(List.of("b0", "b1"), List.of("b2", "b3"));
  }

  @Test
  void aVeryDeepChainIsLaidOut() {
    List<LayoutUnit> units = new ArrayList<>(List.of(leaf("s0", 1)));
    for (int i = 1; i < 5000; i++) {
      units.add(upper("s" + i, List.of("s" + (i - 1))));
    }

    assertThat(places(arrange(Outlines.of(units)))).hasSize(5000);
  }

  private static Layout arrange(LayoutInput input) {
    return Layout.arrange(input, WINDOW);
  }

  private static Map<String, Box> places(Layout layout) {
    Map<String, Box> places = new HashMap<>();
    layout
        .shapes()
        .forEach(shape -> shape.members().forEach(name -> places.put(name, shape.box())));
    return places;
  }

  private static void assertSound(Layout layout) {
    assertThat(
            layout.shapes().stream().flatMap(shape -> shape.members().stream()).sorted().toList())
        .isEqualTo(layout.input().units().stream().map(LayoutUnit::name).sorted().toList());
    assertApart(layout.shapes().stream().map(Shape::box).toList());
    assertApart(layout.regions().stream().map(IslandRegion::box).toList());
  }

  private static void assertApart(List<Box> boxes) {
    for (int i = 0; i < boxes.size(); i++) {
      assertThat(boxes.subList(0, i).stream().filter(boxes.get(i)::overlaps).toList()).isEmpty();
    }
  }

  @Test
  void newSwitchesStandInOrderFromWhereTheUserPointed() {
    List<LayoutUnit> units = new ArrayList<>(Outlines.fatTree(1, 4, 1));
    Layout before = Layout.arrange(Outlines.of(units), WINDOW);
    Outlines.names("new", 0, 6).forEach(name -> units.add(Outlines.upper(name, List.of())));
    Point wish = new Point(100, before.bounds().bottom() + 200);
    List<Shape> added =
        before.next(Outlines.of(units), WINDOW, wish).shapes().stream()
            .filter(shape -> shape.name().startsWith("new"))
            .sorted(Comparator.comparing(Shape::name))
            .toList();
    assertThat(added.getFirst().box().contains(wish.x(), wish.y())).isTrue();
    assertThat(added)
        .extracting(Shape::box)
        .isSortedAccordingTo(Comparator.comparingDouble(Box::y).thenComparingDouble(Box::x));
  }
}
