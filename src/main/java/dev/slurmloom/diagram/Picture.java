package dev.slurmloom.diagram;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Words;
import dev.slurmloom.design.Notes;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.PngPainter;
import dev.slurmloom.diagram.paint.SvgPainter;
import dev.slurmloom.diagram.paint.Type;

/** A whole diagram on a page, under its headline figures, as SVG or PNG. It needs no display. */
public final class Picture {
  /** The window that a picture made without one is arranged for. */
  private static final Size WINDOW = new Size(1560, 880);

  private static final Size LARGEST = new Size(2400, 1600);
  private static final double LEAST_WIDTH = 640;
  private static final double HEADER = 54;
  private static final int PNG_DENSITY = 2;

  private final Diagram diagram;
  private final Palette palette;
  private final Size page;
  private final View view;

  public Picture(Diagram diagram, Palette palette) {
    this.diagram = diagram;
    this.palette = palette;
    Box world = diagram.bounds();
    double zoom = Math.min(1, LARGEST.zoomToFit(world.width(), world.height()));
    zoom = Math.min(zoom, 1.5 / diagram.layout().scale());
    double width = Math.max(LEAST_WIDTH, Math.ceil(world.width() * zoom) + 20);
    double height = HEADER + Math.ceil(world.height() * zoom) + 8;
    page = new Size(width, height + Footer.height(diagram.content()));
    view =
        new View(
            new Size(width, height),
            zoom,
            width / 2 - world.centreX() * zoom,
            HEADER - world.y() * zoom);
  }

  /** Lays the content out for a page. */
  public static Picture of(Content content, Notes notes, ColourMode mode, Palette palette) {
    return new Picture(
        new Diagram(content, Layout.arrange(content.outline(notes), WINDOW), mode), palette);
  }

  public String svg() {
    SvgPainter painter = new SvgPainter(page, title() + ": " + figures());
    paint(painter);
    return painter.document();
  }

  public byte[] png() {
    PngPainter painter = new PngPainter(page, PNG_DENSITY);
    paint(painter);
    return painter.png();
  }

  void paint(Painter painter) {
    diagram.paint(painter, view, palette, Marks.NONE);
    double room = page.width() - 24;
    painter.label(Type.bold(16).shorten(title(), room), 12, 18, Type.bold(16), palette.text());
    painter.label(
        Type.regular(12).shorten(figures(), room), 12, 38, Type.regular(12), palette.muted());
    new Footer(diagram, page, Marks.NONE).paint(painter, palette, "");
  }

  private String title() {
    Content content = diagram.content();
    String name = content.analysis().cluster().name();
    boolean several = content.analysis().fabrics().size() > 1;
    return (name.isEmpty() ? "Cluster" : name)
        + (several ? " · topology " + content.topology().name() : "");
  }

  private String figures() {
    Content content = diagram.content();
    Analysis analysis = content.analysis();
    int islands = content.fabric().islands().size();
    boolean standard = content.fabric().equals(analysis.standardFabric());
    boolean ignored =
        !analysis.schedulesBy(content.topology()) || (standard && analysis.bypass().isPresent());
    return Words.count(analysis.nodeCount(), "node")
        + (islands > 0 ? " · " + Words.count(islands, "island") : "")
        + (standard ? " · largest job " + Figure.job(analysis.largestJob()) : "")
        + (ignored && islands > 0 ? " · Slurm does not schedule by this topology" : "");
  }
}
