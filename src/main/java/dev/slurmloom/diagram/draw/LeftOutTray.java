package dev.slurmloom.diagram.draw;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.NodeBatch;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The nodes that no unit holds, as chips: one a node if they fit, else one a family of names. */
final class LeftOutTray {
  static final double HEIGHT = 30;
  private static final TextStyle TITLE = TextStyle.bold(12);
  private static final TextStyle CHIP = TextStyle.regular(12);
  private static final double PADDING = 8;
  private static final double GAP = 5;
  private static final double MORE_WIDTH = 100;

  private record Chip(String text, NodeSet nodes, Box box) {}

  private final Box box;
  private final FindingBadge badge;
  private final NodeSet nodes;
  private final String title;
  private final List<Chip> chips = new ArrayList<>();

  LeftOutTray(Diagram diagram, Box box) {
    this.box = box;
    DiagramContent content = diagram.content();
    badge = content.badges().onTray();
    nodes = content.fabric().unplaced();
    TopologyKind kind = content.topology().kind();
    title = Words.count(nodes.size(), "node") + " " + kind.preposition() + " no " + kind.unitNoun();
    List<NodeBatch> singles =
        nodes.size() > NodeBatch.MOST
            ? List.of()
            : nodes.stream()
                .mapToObj(node -> new NodeBatch(content.nodes().name(node), NodeSet.of(node)))
                .toList();
    double needed =
        singles.stream().mapToDouble(one -> CHIP.width(one.hosts()) + 2 * PADDING + GAP + 1).sum();
    boolean singly = !singles.isEmpty() && needed <= box.right() - start() - PADDING;
    addChips(singly ? singles : diagram.leftOut(), singly);
  }

  private double start() {
    return Math.rint(titleStart() + TITLE.width(title) + 12);
  }

  private double titleStart() {
    return box.x() + (badge.isEmpty() ? 12 : 32);
  }

  private void addChips(List<NodeBatch> batches, boolean allFit) {
    double x = start();
    NodeSet left = nodes;
    for (NodeBatch batch : batches) {
      boolean last = allFit || batch.nodes().size() == left.size();
      double room = box.right() - x - 3 * PADDING - (last ? 0 : MORE_WIDTH);
      String text = CHIP.shorten(batch.hosts(), last ? room : Math.min(room, 260));
      if (text.isEmpty() || (room < 90 && !text.equals(batch.hosts()))) {
        break;
      }
      x = addChip(text, batch.nodes(), x);
      left = left.minus(batch.nodes());
    }
    if (!left.isEmpty() && x + MORE_WIDTH <= box.right()) {
      addChip("+" + Words.number(left.size()) + " more", left, x);
    }
  }

  private double addChip(String text, NodeSet members, double x) {
    Box chip = new Box(x, box.y() + 4, Math.rint(CHIP.width(text)) + 2 * PADDING, box.height() - 8);
    chips.add(new Chip(text, members, chip));
    return chip.right() + GAP;
  }

  void paint(Painter painter, Palette palette, DiagramOverlay marks, String hint) {
    int colour =
        badge.isEmpty()
            ? palette.muted()
            : badge.errors().isEmpty() ? palette.warning() : palette.danger();
    int ink = colour == palette.warning() ? Palette.mix(colour, palette.text(), 0.55) : colour;
    painter.panel(box, 8, palette.tint(colour, 0.07), new Pen(palette.tint(colour, 0.7), 1));
    badge.paint(painter, palette, box.x() + 18, box.centreY(), FindingBadge.SIZE);
    painter.label(
        TITLE.shorten(title, box.right() - titleStart()), titleStart(), box.centreY(), TITLE, ink);
    for (Chip chip : chips) {
      boolean selected = marks.selected().nodes().containsAll(chip.nodes());
      boolean lit =
          marks.highlighted().intersects(chip.nodes())
              || (marks.hovered() instanceof DiagramHit.LeftOut hovered
                  && hovered.nodes().equals(chip.nodes()));
      Pen edge =
          selected || lit
              ? new Pen(palette.accent(), selected ? 2 : 1)
              : new Pen(palette.tint(colour, 0.6), 1);
      painter.panel(chip.box(), 5, palette.surface(), edge);
      painter.centredLabel(chip.text(), chip.box(), CHIP, palette.text());
    }
    double end = chips.isEmpty() ? start() : chips.getLast().box().right();
    TextStyle small = TextStyle.regular(11);
    String fitting = small.firstFitting(box.right() - end - 28, hint);
    painter.label(
        fitting, box.right() - 12 - small.width(fitting), box.centreY(), small, palette.muted());
  }

  Optional<DiagramHit> hit(double x, double y) {
    if (!box.contains(x, y)) {
      return Optional.empty();
    }
    NodeSet meant =
        chips.stream()
            .filter(chip -> chip.box().contains(x, y))
            .map(Chip::nodes)
            .findFirst()
            .orElse(nodes);
    return Optional.of(new DiagramHit.LeftOut(meant));
  }
}
