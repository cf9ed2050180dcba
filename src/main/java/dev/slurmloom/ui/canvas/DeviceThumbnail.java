package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.device.BlankPicture;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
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

/** A whole picture of devices that can only be looked at, for previews. */
public final class DeviceThumbnail extends Thumbnail {
  private DevicePicture picture = new BlankPicture("");
  private DeviceMarks marks = DeviceMarks.NONE;

  public DeviceThumbnail(Session session) {
    super(session);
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
    repaint();
  }

  @Override
  void paint(Painter painter, Palette palette, Size size) {
    if (picture.bounds().area() > 0) {
      picture.paint(
          painter, VisibleArea.fitting(picture.bounds(), size, LARGEST_ZOOM), palette, marks);
    }
  }
}
