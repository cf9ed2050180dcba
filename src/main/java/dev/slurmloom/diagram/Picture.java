package dev.slurmloom.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Words;
import dev.slurmloom.design.Notes;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.PngPainter;
import dev.slurmloom.diagram.paint.SvgPainter;
import dev.slurmloom.diagram.paint.Type;
import dev.slurmloom.hostlist.Hostlist;
import java.util.List;

/**
 * A whole diagram on a page, under its headline figures, as SVG, PNG or HTML. It needs no display.
 */
public final class Picture {
  /** The window that a picture made without one is arranged for. */
  private static final Size WINDOW = new Size(1560, 880);

  private static final Size LARGEST = new Size(2400, 1600);
  private static final double LEAST_WIDTH = 640;
  private static final double HEADER = 44;
  private static final double MARGIN = 10;
  private static final int PNG_DENSITY = 2;

  private final Diagram diagram;
  private final Palette palette;
  private final Marks marks;

  /**
   * @param marks what to show over the diagram, such as an outage
   */
  public Picture(Diagram diagram, Palette palette, Marks marks) {
    this.diagram = diagram;
    this.palette = palette;
    this.marks = marks;
  }

  /** Lays the content out for a page. */
  public static Picture of(Content content, Notes notes, ColourMode mode, Palette palette) {
    return new Picture(
        new Diagram(content, content.layout(notes, WINDOW), mode), palette, Marks.NONE);
  }

  public Picture with(Marks other) {
    return new Picture(diagram, palette, other);
  }

  /** The bytes of a file. The same picture always gives the same bytes. */
  public byte[] as(PictureFormat format) {
    return file(format).bytes();
  }

  /** Those bytes, with what could not be drawn. */
  public PictureFile file(PictureFormat format) {
    return switch (format) {
      case SVG -> new PictureFile(svg(HEADER).getBytes(UTF_8), List.of());
      case HTML ->
          new PictureFile(new HtmlReport(this).document(palette).getBytes(UTF_8), List.of());
      case PNG -> {
        PngPainter painter = new PngPainter(page(HEADER), PNG_DENSITY);
        paint(painter, HEADER);
        yield new PictureFile(painter.png(), painter.undrawn());
      }
    };
  }

  Content content() {
    return diagram.content();
  }

  String svgWithoutHeader() {
    return svg(0);
  }

  private String svg(double header) {
    SvgPainter painter = new SvgPainter(page(header), title() + ": " + figures());
    paint(painter, header);
    return painter.document();
  }

  private double zoom() {
    Box world = diagram.bounds();
    double fitting = Math.min(1, LARGEST.zoomToFit(world.width(), world.height()));
    return Math.min(fitting, 1.5 / diagram.layout().scale());
  }

  private Size page(double header) {
    Box world = diagram.bounds();
    return new Size(
        Math.max(LEAST_WIDTH, Math.ceil(world.width() * zoom()) + 2 * MARGIN),
        header + Math.ceil(world.height() * zoom()) + 2 * MARGIN + Footer.height(content()));
  }

  private void paint(Painter painter, double header) {
    Size page = page(header);
    Box world = diagram.bounds();
    View view =
        new View(
            Footer.above(content(), page),
            zoom(),
            page.width() / 2 - world.centreX() * zoom(),
            header + MARGIN - world.y() * zoom());
    painter.fill(0, 0, page.width(), page.height(), palette.background());
    diagram.paint(painter, view, palette, marks);
    if (header > 0) {
      double room = page.width() - 24;
      painter.label(Type.bold(16).shorten(title(), room), 12, 18, Type.bold(16), palette.text());
      painter.label(
          Type.regular(12).shorten(figures(), room), 12, 38, Type.regular(12), palette.muted());
    }
    new Footer(diagram, page, marks).paint(painter, palette, "");
  }

  String title() {
    Content content = diagram.content();
    String name = content.analysis().cluster().name();
    boolean several = content.analysis().fabrics().size() > 1;
    return (name.isEmpty() ? "Cluster" : name)
        + (several ? " · topology " + content.topology().name() : "");
  }

  String figures() {
    Content content = diagram.content();
    Analysis analysis = content.analysis();
    int islands = content.fabric().islands().size();
    boolean standard = content.fabric().equals(analysis.standardFabric());
    boolean ignored =
        !analysis.schedulesBy(content.topology()) || (standard && analysis.bypass().isPresent());
    return Words.count(analysis.nodeCount(), "node")
        + (islands > 0 ? " · " + Words.count(islands, "island") : "")
        + (standard ? " · largest job " + Figure.job(analysis.largestJob()) : "")
        + (marks.down().isEmpty()
            ? ""
            : " · drawn with " + Words.brief(Hostlist.fold(marks.down())) + " down")
        + (ignored && islands > 0 ? " · Slurm does not schedule by this topology" : "");
  }
}
