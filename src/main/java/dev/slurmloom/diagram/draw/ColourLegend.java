package dev.slurmloom.diagram.draw;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.NodeColouring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One line that says what the colours and the special cells mean. */
public final class ColourLegend {
  public static final double HEIGHT = 24;
  private static final TextStyle TYPE = TextStyle.regular(11);
  private static final double SWATCH = 10;
  private static final double WIDEST_LABEL = 220;

  private enum Swatch {
    COLOUR,
    FUTURE,
    UNKNOWN,
    CUT_OFF,
    NONE
  }

  private record PlacedEntry(String text, Swatch swatch, int series, DiagramHit.Category hit) {
    double width() {
      return (swatch == Swatch.NONE ? 0 : SWATCH + 5) + TYPE.width(text) + 14;
    }
  }

  private final Box box;
  private final String title;
  private final List<PlacedEntry> items = new ArrayList<>();

  /** Along the foot of a picture of devices. */
  public static ColourLegend under(DeviceScene scene, Size screen) {
    return new ColourLegend(
        scene.colouring(),
        List.of(),
        new Box(12, Math.rint(screen.height()) - HEIGHT, screen.width() - 24, HEIGHT));
  }

  ColourLegend(Diagram diagram, DiagramOverlay marks, Box box) {
    this(diagram.colouring(), special(diagram.content(), marks), box);
  }

  private ColourLegend(NodeColouring colouring, List<PlacedEntry> special, Box box) {
    this.box = box;
    List<NodeColouring.Entry> entries = colouring.entries();
    title = entries.isEmpty() ? "" : colouring.title();
    double room = box.right() - start() - special.stream().mapToDouble(PlacedEntry::width).sum();
    for (int i = 0; i < entries.size(); i++) {
      NodeColouring.Entry entry = entries.get(i);
      PlacedEntry item = item(entry.label(), Swatch.COLOUR, entry.series(), entry.nodes());
      room -= item.width();
      if (room < (i < entries.size() - 1 ? 70 : 0)) {
        items.add(rest(entries.subList(i, entries.size())));
        break;
      }
      items.add(item);
    }
    items.addAll(special);
  }

  private static PlacedEntry item(String label, Swatch swatch, int series, NodeSet nodes) {
    return new PlacedEntry(
        TYPE.shorten(label, WIDEST_LABEL), swatch, series, new DiagramHit.Category(label, nodes));
  }

  private static PlacedEntry rest(List<NodeColouring.Entry> entries) {
    String labels =
        entries.stream()
            .limit(40)
            .map(NodeColouring.Entry::label)
            .collect(Collectors.joining(", "));
    NodeSet nodes = NodeSet.unionOf(entries.stream().map(NodeColouring.Entry::nodes).toList());
    return new PlacedEntry(
        "+" + entries.size() + " more", Swatch.NONE, -1, new DiagramHit.Category(labels, nodes));
  }

  private static List<PlacedEntry> special(DiagramContent content, DiagramOverlay marks) {
    List<PlacedEntry> special = new ArrayList<>();
    NodeTable nodes = content.nodes();
    if (nodes.present().size() < nodes.size()) {
      special.add(item("FUTURE", Swatch.FUTURE, -1, nodes.all().minus(nodes.present())));
    }
    if (content.hasUnknownNames()) {
      special.add(item("not in slurm.conf", Swatch.UNKNOWN, -1, NodeSet.EMPTY));
    }
    if (!marks.cutOff().isEmpty()) {
      special.add(item("cut off", Swatch.CUT_OFF, -1, marks.cutOff()));
    }
    return special;
  }

  private double start() {
    return box.x() + (title.isEmpty() ? 0 : TextStyle.bold(11).width(title) + 12);
  }

  public void paint(Painter painter, Palette palette) {
    painter.label(title, box.x(), box.centreY(), TextStyle.bold(11), palette.muted());
    double x = start();
    for (PlacedEntry item : items) {
      if (x + item.width() > box.right() + 14) {
        return;
      }
      Box swatch = new Box(Math.rint(x), Math.rint(box.centreY() - SWATCH / 2), SWATCH, SWATCH);
      switch (item.swatch()) {
        case COLOUR -> painter.fillRounded(swatch, 2, palette.series(item.series()));
        case FUTURE -> {
          painter.fillRounded(swatch, 2, palette.border());
          painter.fill(swatch.grown(-3.5), palette.muted());
        }
        case UNKNOWN -> painter.strokeRounded(swatch.grown(-0.5), 2, new Pen(palette.danger(), 1));
        case CUT_OFF ->
            painter.fillRounded(swatch, 2, Palette.mix(palette.danger(), palette.surface(), 0.3));
        case NONE -> {}
      }
      double left = item.swatch() == Swatch.NONE ? x : x + SWATCH + 5;
      painter.label(item.text(), left, box.centreY(), TYPE, palette.muted());
      x += item.width();
    }
  }

  public Optional<DiagramHit> hit(double x, double y) {
    double left = start();
    for (PlacedEntry item : items) {
      if (new Box(left, box.y(), item.width(), box.height()).contains(x, y)) {
        return Optional.of(item.hit());
      }
      left += item.width();
    }
    return Optional.empty();
  }
}
