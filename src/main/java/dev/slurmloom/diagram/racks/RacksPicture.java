package dev.slurmloom.diagram.racks;

import dev.slurmloom.diagram.device.DeviceHit;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.scene.DistinctNames;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.network.Racks;
import dev.slurmloom.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The racks of a design as one sees them from the front. */
public final class RacksPicture implements DevicePicture {
  /** In a rack narrower than this, in pixels, the pointer means the rack and not a device. */
  private static final double POINTABLE = 26;

  private final Racks racks;
  private final RackFloor floor;
  private final DeviceLooks looks;
  private final DistinctNames names;
  private final Map<String, Box> places = new HashMap<>();

  public RacksPicture(DeviceScene scene, Size room) {
    this(scene, scene.content().analysis().cluster().racks(), room);
  }

  public RacksPicture(DeviceScene scene, Racks racks, Size room) {
    this.racks = racks;
    floor = new RackFloor(racks, room);
    names = new DistinctNames(floor.slots().map(slot -> slot.device().name()).toList());
    looks = new DeviceLooks(scene);
    floor.slots().forEach(slot -> places.put(slot.name(), slot.box()));
  }

  public Racks racks() {
    return racks;
  }

  @Override
  public Box bounds() {
    return floor.bounds();
  }

  @Override
  public Map<String, Box> places() {
    return places;
  }

  @Override
  public String figures() {
    int loose = racks.inNoRack().size();
    return (racks.all().isEmpty()
            ? "No racks"
            : Words.count(racks.all().size(), "rack")
                + " with "
                + Words.count(places.size() - (long) loose, "device"))
        + (loose == 0 ? "" : " · " + Words.count(loose, "device") + " in no rack");
  }

  /** The rack at a point of the world, with its name and half of the aisle to each side. */
  public Optional<RackElevation> rackAt(Point world) {
    return floor.bays().stream()
        .filter(bay -> world.y() >= bay.box().y() && world.y() <= bay.box().bottom())
        .flatMap(bay -> bay.racks().stream())
        .filter(
            rack ->
                Math.abs(rack.frame().centreX() - world.x())
                    <= (RackElevation.WIDTH + RackElevation.AISLE) / 2)
        .findFirst();
  }

  public Optional<RackElevation> elevation(String rack) {
    return floor.elevations().filter(each -> each.rack().name().equals(rack)).findFirst();
  }

  /** Whether a point of the world is among the devices that are in no rack. */
  public boolean isInTray(Point world) {
    return floor.trays().stream().anyMatch(tray -> tray.box().contains(world.x(), world.y()));
  }

  @Override
  public Optional<DeviceHit> hit(VisibleArea view, DeviceMarks marks, double x, double y) {
    Point at = view.toWorld(x, y);
    for (RackFloor.Tray tray : floor.trays()) {
      if (tray.heading().contains(at.x(), at.y())) {
        List<String> names = tray.slots().stream().map(DeviceSlot::name).toList();
        return Optional.of(
            DeviceHit.of(names, tray.box(), tray.hosts() + "\nClick to select them all"));
      } else if (tray.box().contains(at.x(), at.y())) {
        return deviceAt(tray.slots().stream(), at);
      }
    }
    return rackAt(at)
        .flatMap(
            rack -> {
              boolean whole =
                  at.y() < rack.frame().y() || RackElevation.WIDTH * view.zoom() < POINTABLE;
              return whole
                  ? Optional.of(
                      DeviceHit.of(rack.rack().names(), rack.frame(), looks.tooltip(rack.rack())))
                  : deviceAt(rack.slots(), at);
            });
  }

  private Optional<DeviceHit> deviceAt(Stream<DeviceSlot> slots, Point at) {
    return slots
        .filter(slot -> slot.box().contains(at.x(), at.y()))
        .findFirst()
        .map(slot -> DeviceHit.of(List.of(slot.name()), slot.box(), looks.tooltip(slot.device())));
  }

  @Override
  public void paint(Painter painter, VisibleArea view, Palette palette, DeviceMarks marks) {
    new RackPainter(
            painter, view, palette, new SlotPainter(painter, view, palette, marks, looks, names))
        .paint(floor);
  }

  @Override
  public void paintOverview(Painter painter, VisibleArea view, Palette palette) {
    int colour = Palette.mix(palette.series(-1), palette.surface(), 0.5);
    floor.trays().forEach(tray -> painter.fill(view.toScreen(tray.box()), palette.border()));
    floor
        .bays()
        .forEach(
            bay -> {
              if (RackElevation.AISLE * view.zoom() < 1) {
                painter.fill(
                    view.toScreen(
                        bay.racks().getFirst().frame().union(bay.racks().getLast().frame())),
                    colour);
              } else {
                bay.racks().forEach(rack -> painter.fill(view.toScreen(rack.frame()), colour));
              }
            });
  }
}
