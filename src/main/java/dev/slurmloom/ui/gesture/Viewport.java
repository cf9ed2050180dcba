package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.scene.VisibleArea;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Which part of the picture is on screen. It shows all of it until the user pans or zooms. */
public final class Viewport {
  private static final double LARGEST_FITTED = 1.25;
  private static final double LARGEST = 6;

  /** This many pixels of the picture stay on screen, however far it is panned. */
  private static final double KEPT = 48;

  private final ReadOnlyObjectWrapper<VisibleArea> view =
      new ReadOnlyObjectWrapper<>(new VisibleArea(new Size(1, 1), 1, 0, 0));
  private Box bounds = Box.EMPTY;
  private boolean fitted = true;

  public ReadOnlyObjectProperty<VisibleArea> viewProperty() {
    return view.getReadOnlyProperty();
  }

  public VisibleArea view() {
    return view.get();
  }

  public boolean isFitted() {
    return fitted;
  }

  public void resize(Size size) {
    view.set(new VisibleArea(size, view().zoom(), view().x(), view().y()));
    if (fitted) {
      fitAll();
    }
  }

  /**
   * Takes on a picture that has changed. The view stays still, unless it showed everything and
   * something has grown out of it.
   */
  public void follow(Box changed, Size size) {
    boolean showedAll = view().world().grown(1).contains(bounds);
    boolean first = bounds.area() == 0;
    bounds = changed;
    view.set(new VisibleArea(size, view().zoom(), view().x(), view().y()));
    if (first
        || (showedAll && !view().world().grown(1).contains(bounds))
        || !view().world().overlaps(bounds)) {
      fitAll();
    }
  }

  public void fitAll() {
    view.set(VisibleArea.fitting(bounds, view().size(), LARGEST_FITTED));
    fitted = true;
  }

  public void fit(Box world) {
    show(VisibleArea.fitting(roomy(world), view().size(), LARGEST / 2));
  }

  /**
   * Pans as little as it takes to show a box. Zooms if the box is too large, or too small to read.
   */
  public void reveal(Box world, double legibleZoom) {
    VisibleArea fitting =
        VisibleArea.fitting(roomy(world), view().size(), Math.max(view().zoom(), legibleZoom));
    boolean legible = view().zoom() >= 0.7 * Math.min(legibleZoom, fitting.zoom());
    if (legible && view().world().contains(world)) {
      return;
    }
    if (!legible || fitting.zoom() < view().zoom()) {
      show(filled(fitting));
      return;
    }
    Box seen = view().world();
    Box wanted = roomy(world);
    double dx = Math.max(0, seen.x() - wanted.x()) - Math.max(0, wanted.right() - seen.right());
    double dy = Math.max(0, seen.y() - wanted.y()) - Math.max(0, wanted.bottom() - seen.bottom());
    pan(dx * view().zoom(), dy * view().zoom());
  }

  /** Shifted so that what lies at the picture's edge does not leave half the screen empty. */
  private VisibleArea filled(VisibleArea wanted) {
    Box picture = wanted.toScreen(bounds).grown(KEPT / 2);
    Size screen = wanted.size();
    return wanted.panned(
        shift(picture.x(), screen.width() - picture.width()),
        shift(picture.y(), screen.height() - picture.height()));
  }

  private static double shift(double start, double spare) {
    return (spare > 0 ? spare / 2 : Math.clamp(start, spare, 0)) - start;
  }

  private static Box roomy(Box world) {
    return world.grown(12 + Math.min(world.width(), world.height()) * 0.05);
  }

  public void pan(double dx, double dy) {
    show(view().panned(dx, dy));
  }

  /** Pans only in a direction in which some of the picture is out of sight. */
  void panToMore(double dx, double dy) {
    Box picture = view().toScreen(bounds);
    Box screen = view().screen();
    double across = (dx > 0 ? picture.x() < screen.x() : picture.right() > screen.right()) ? dx : 0;
    double down = (dy > 0 ? picture.y() < screen.y() : picture.bottom() > screen.bottom()) ? dy : 0;
    if (across != 0 || down != 0) {
      pan(across, down);
    }
  }

  public void centreOn(Point world) {
    show(view().centredOn(world.x(), world.y()));
  }

  /** Keeps what is at a point of the screen there. */
  public void zoomBy(double factor, double x, double y) {
    double least = VisibleArea.fitting(bounds, view().size(), 1).zoom() / 4;
    show(view().zoomed(Math.clamp(view().zoom() * factor, least, LARGEST), x, y));
  }

  public void zoomBy(double factor) {
    zoomBy(factor, view().size().width() / 2, view().size().height() / 2);
  }

  private void show(VisibleArea wanted) {
    Box picture = wanted.toScreen(bounds);
    Box screen = wanted.screen().grown(-KEPT);
    double dx =
        Math.max(0, screen.x() - picture.right()) - Math.max(0, picture.x() - screen.right());
    double dy =
        Math.max(0, screen.y() - picture.bottom()) - Math.max(0, picture.y() - screen.bottom());
    fitted = false;
    view.set(wanted.panned(dx, dy));
  }
}
