package dev.slurmloom.ui.racks;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.racks.RackElevation;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.edit.cables.RackEdits;
import dev.slurmloom.edit.cables.RackPlaces;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Device;
import dev.slurmloom.ui.canvas.DeviceDrag;
import dev.slurmloom.ui.canvas.DevicePointer;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.state.Session;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Drags devices to other units, or among those that are in no rack. */
final class RackDrag implements DeviceDrag {
  private final Session session;
  private final RacksPicture picture;
  private final RackPlaces places;
  private final Set<String> devices;
  private final Device held;

  /** How many units the pointer is above the held device's lowest unit. */
  private final int grip;

  RackDrag(Session session, RacksPicture picture, Set<String> devices, Device held, Point start) {
    this.session = session;
    this.picture = picture;
    this.places = new RackPlaces(picture.racks());
    this.devices = devices;
    this.held = held;
    grip =
        picture
            .rackAt(start)
            .filter(rack -> rack.rack().seats(held))
            .map(rack -> Math.clamp(rack.unitAt(start.y()) - held.unit(), 0, held.units() - 1))
            .orElse(0);
  }

  @Override
  public Preview moveTo(DevicePointer pointer) {
    RackElevation rack = picture.rackAt(pointer.world()).orElse(null);
    if (rack == null) {
      return new Preview(
          takesOut(pointer)
              ? "Take " + NewNames.brief(devices) + " out of the rack"
              : "Drop on a rack",
          false,
          Preview.NONE.sketch());
    }
    List<Device> placed =
        places.moved(devices, held.name(), rack.rack().name(), unit(rack, pointer));
    Optional<String> obstacle = places.obstacle(placed);
    Device lowest = Collections.min(placed, Comparator.comparingInt(Device::unit));
    return new Preview(
        obstacle.orElse(
            "%s to %s, %s"
                .formatted(
                    NewNames.brief(devices),
                    lowest.rack(),
                    placed.size() == 1 ? lowest.unitsLabel() : "from unit " + lowest.unit())),
        obstacle.isPresent(),
        (painter, view, palette) -> {
          int colour = obstacle.isPresent() ? palette.danger() : palette.accent();
          for (Device device : placed.stream().filter(rack.rack()::seats).toList()) {
            Box box = view.toScreen(rack.units(device.unit(), device.units()));
            if (obstacle.isEmpty()) {
              painter.fill(box, Palette.mix(colour, palette.surface(), 0.2));
            }
            painter.strokeRounded(box, 2, new Pen(colour, 2, true));
          }
        });
  }

  @Override
  public void drop(DevicePointer pointer) {
    picture
        .rackAt(pointer.world())
        .map(rack -> RackEdits.move(devices, held.name(), rack.rack().name(), unit(rack, pointer)))
        .or(() -> Optional.of(RackEdits.takeOut(devices)).filter(_ -> takesOut(pointer)))
        .ifPresent(edit -> session.apply(edit, EffectNotice.ofFabric(session, _ -> "")));
  }

  private boolean takesOut(DevicePointer pointer) {
    return picture.isInTray(pointer.world()) && !picture.racks().holding(devices).isEmpty();
  }

  private int unit(RackElevation rack, DevicePointer pointer) {
    return Math.clamp(
        rack.unitAt(pointer.world().y()) - grip,
        1,
        Math.max(1, rack.rack().height() - held.units() + 1));
  }
}
