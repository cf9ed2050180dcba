package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.device.BlankPicture;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.network.Racks;
import dev.slurmloom.ui.parts.PreviewDialog;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Pane;

/** A whole picture of devices that can only be looked at, for previews. */
public final class DeviceThumbnail extends Pane {
  private final Canvas canvas = new Canvas();
  private final FxPainter painter = new FxPainter(canvas.getGraphicsContext2D());
  private final Palette palette;
  private DevicePicture picture = new BlankPicture("");
  private DeviceMarks marks = DeviceMarks.NONE;

  public DeviceThumbnail(Session session) {
    palette = session.view().darkProperty().get() ? Palette.DARK : Palette.LIGHT;
    setId("thumbnail");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    canvas.setManaged(false);
    getChildren().add(canvas);
    layoutBoundsProperty().subscribe((_, _) -> paint());
  }

  /** Lays out the racks that hold some devices, which is work for the background. */
  public static RacksPicture racksOf(Snapshot snapshot, List<String> devices) {
    DiagramContent content = new DiagramContent(snapshot.analysis(), snapshot.report(), "");
    return new RacksPicture(
        DeviceScene.of(content, ColourMode.ISLAND, ""),
        Racks.only(snapshot.cluster().racks().holding(devices)),
        new Size(PreviewDialog.WIDTH, PreviewDialog.HEIGHT));
  }

  public void show(DevicePicture drawn, DeviceMarks marked) {
    picture = drawn;
    marks = marked;
    setAccessibleText(drawn.figures());
    paint();
  }

  private void paint() {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    painter.clear(palette.background());
    Size size = new Size(getWidth(), getHeight());
    if (size.area() > 0 && picture.bounds().area() > 0) {
      picture.paint(painter, VisibleArea.fitting(picture.bounds(), size, 1.2), palette, marks);
    }
  }
}
