package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.PngPainter;
import dev.slurmloom.diagram.paint.SvgPainter;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.VisibleArea;

/** A whole picture of devices on a page, under its figures. It needs no display. */
public final class DevicePage {
  private static final double HEADER = 50;
  private static final double MARGIN = 10;

  private final DeviceScene scene;
  private final DevicePicture picture;
  private final Palette palette;
  private final String title;

  public DevicePage(DesignView view, DeviceScene scene, Palette palette) {
    this.scene = scene;
    this.palette = palette;
    picture = DevicePictures.of(view, scene, DiagramPage.WINDOW);
    String name = scene.content().analysis().cluster().name();
    title = (name.isEmpty() ? "Cluster" : name) + " · " + view.word();
  }

  public boolean isBlank() {
    return picture.bounds().area() == 0;
  }

  public String figures() {
    return picture.figures();
  }

  public String svg() {
    return svg(HEADER);
  }

  public String svgWithoutHeader() {
    return svg(0);
  }

  public PngPainter png() {
    PngPainter painter = new PngPainter(page(HEADER), DiagramPage.PNG_DENSITY);
    paint(painter, HEADER);
    return painter;
  }

  private String svg(double header) {
    SvgPainter painter = new SvgPainter(page(header), title + ": " + figures());
    paint(painter, header);
    return painter.document();
  }

  private double zoom() {
    return Math.min(
        1, DiagramPage.LARGEST.zoomToFit(picture.bounds().width(), picture.bounds().height()));
  }

  private Size page(double header) {
    Box world = picture.bounds();
    return new Size(
        Math.max(DiagramPage.LEAST_WIDTH, Math.ceil(world.width() * zoom()) + 2 * MARGIN),
        header + Math.ceil(world.height() * zoom()) + 2 * MARGIN + ColourLegend.HEIGHT);
  }

  private void paint(Painter painter, double header) {
    Size page = page(header);
    Box world = picture.bounds();
    painter.fill(0, 0, page.width(), page.height(), palette.background());
    picture.paint(
        painter,
        new VisibleArea(
            page,
            zoom(),
            page.width() / 2 - world.centreX() * zoom(),
            header + MARGIN - world.y() * zoom()),
        palette,
        DeviceMarks.NONE);
    if (header > 0) {
      DiagramPage.paintHeader(painter, palette, page, title, figures());
    }
    ColourLegend.under(scene, page).paint(painter, palette);
  }
}
