package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A rectangle selects the devices that it touches. */
record DeviceMarquee(DevicePicture picture, Session session, DevicePointer start)
    implements DeviceDrag {
  @Override
  public Preview moveTo(DevicePointer pointer) {
    List<String> caught = caught(pointer);
    Cabling cabling = session.snapshot().cluster().cabling();
    long switches = caught.stream().filter(cabling::isSwitch).count();
    String hint =
        Stream.of(
                switches == 0 ? "" : Words.count(switches, "switch"),
                switches == caught.size() ? "" : Words.count(caught.size() - switches, "host"))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" and "));
    return new Preview(
        hint,
        false,
        (painter, view, palette) ->
            painter.strokeRounded(
                view.toScreen(area(pointer)).grown(0.5), 0, new Pen(palette.accent(), 1)));
  }

  @Override
  public void drop(DevicePointer pointer) {
    Selection caught =
        Selection.ofDevices(Hostlist.sort(caught(pointer)), session.snapshot().cluster());
    session.view().select(start.adding() ? session.view().selection().plus(caught) : caught);
  }

  private List<String> caught(DevicePointer pointer) {
    Box area = area(pointer);
    return picture.places().entrySet().stream()
        .filter(place -> place.getValue().overlaps(area))
        .map(Map.Entry::getKey)
        .toList();
  }

  private Box area(DevicePointer pointer) {
    return Box.between(start.world(), pointer.world());
  }
}
