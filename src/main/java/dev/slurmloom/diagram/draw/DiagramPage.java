package dev.slurmloom.diagram.draw;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.PngPainter;
import dev.slurmloom.diagram.paint.SvgPainter;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.text.Words;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A whole diagram on a page, under its headline figures, as SVG, PNG or HTML. It needs no display.
 */
public final class DiagramPage {
  /** The window that a picture made without one is arranged for. */
  static final Size WINDOW = new Size(1560, 880);

  static final Size LARGEST = new Size(2400, 1600);
  static final double LEAST_WIDTH = 640;
  private static final double HEADER = 44;
  private static final double MARGIN = 10;
  static final int PNG_DENSITY = 2;

  private final Diagram diagram;
  private final Palette palette;
  private final DiagramOverlay marks;
  private final DeviceScene devices;

  /**
   * @param marks what to show over the diagram, such as an outage
   */
  public DiagramPage(Diagram diagram, Palette palette, DiagramOverlay marks) {
    this(diagram, palette, marks, DeviceScene.of(diagram.content(), diagram.colouring()));
  }

  private DiagramPage(Diagram diagram, Palette palette, DiagramOverlay marks, DeviceScene devices) {
    this.devices = devices;
    this.diagram = diagram;
    this.palette = palette;
    this.marks = marks;
  }

  /** Lays the content out for a page. */
  public static DiagramPage of(
      DiagramContent content, Notes notes, ColourMode mode, Palette palette) {
    return new DiagramPage(
        new Diagram(content, content.layout(notes, WINDOW), mode), palette, DiagramOverlay.NONE);
  }

  public DiagramPage with(DiagramOverlay other) {
    return new DiagramPage(diagram, palette, other, devices);
  }

  public DiagramPage with(DeviceScene other) {
    return new DiagramPage(diagram, palette, marks, other);
  }

  public String svg() {
    return svg(HEADER);
  }

  public String svgWithoutHeader() {
    return svg(0);
  }

  /** The page, painted. */
  public PngPainter png() {
    PngPainter painter = new PngPainter(page(HEADER), PNG_DENSITY);
    paint(painter, HEADER);
    return painter;
  }

  /** The real fabric of the same design, for its other views. */
  public DeviceScene devices() {
    return devices;
  }

  public Palette palette() {
    return palette;
  }

  public DiagramContent content() {
    return diagram.content();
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
        header + Math.ceil(world.height() * zoom()) + 2 * MARGIN + DiagramFooter.height(content()));
  }

  private void paint(Painter painter, double header) {
    Size page = page(header);
    Box world = diagram.bounds();
    VisibleArea view =
        new VisibleArea(
            DiagramFooter.above(content(), page),
            zoom(),
            page.width() / 2 - world.centreX() * zoom(),
            header + MARGIN - world.y() * zoom());
    painter.fill(0, 0, page.width(), page.height(), palette.background());
    DiagramPainter.paint(diagram, painter, view, palette, marks);
    if (header > 0) {
      paintHeader(painter, palette, page, title(), figures());
    }
    new DiagramFooter(diagram, page, marks).paint(painter, palette, "");
  }

  static void paintHeader(
      Painter painter, Palette palette, Size page, String title, String figures) {
    double room = page.width() - 24;
    painter.label(
        TextStyle.bold(16).shorten(title, room), 12, 18, TextStyle.bold(16), palette.text());
    painter.label(
        TextStyle.regular(12).shorten(figures, room),
        12,
        38,
        TextStyle.regular(12),
        palette.muted());
  }

  public String title() {
    DiagramContent content = diagram.content();
    String name = content.analysis().cluster().name();
    boolean several = content.analysis().fabrics().size() > 1;
    return (name.isEmpty() ? "Cluster" : name)
        + (several ? " · topology " + content.topology().name() : "");
  }

  public String figures() {
    DiagramContent content = diagram.content();
    Analysis analysis = content.analysis();
    int islands = content.fabric().islands().size();
    boolean standard = content.fabric().equals(analysis.standardFabric());
    String down =
        Stream.of(
                Words.hosts(Stream.concat(marks.down().stream(), devices.down().stream()).toList()),
                devices.downCables().isEmpty()
                    ? ""
                    : Words.count(devices.downCables().size(), "cable"))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" and "));
    boolean ignored =
        !analysis.schedulesBy(content.topology()) || (standard && analysis.bypass().isPresent());
    return Words.count(analysis.nodeCount(), "node")
        + (islands > 0 ? " · " + Words.count(islands, "island") : "")
        + (standard ? " · largest job " + UnitFigure.job(analysis.largestJob()) : "")
        + analysis
            .now()
            .filter(_ -> standard)
            .map(
                now ->
                    ", "
                        + UnitFigure.job(now.largestJob().inService())
                        + " in service, "
                        + UnitFigure.job(now.largestJob().now())
                        + " now")
            .orElse("")
        + (down.isEmpty() ? "" : " · drawn with " + down + " down")
        + (ignored && islands > 0 ? " · Slurm does not schedule by this topology" : "");
  }
}
