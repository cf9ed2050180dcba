package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.device.BlankPicture;
import dev.slurmloom.diagram.device.DeviceHit;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.device.DeviceScene;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Network;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One network in tiers, with what is not on it below. */
public final class CablingPicture implements DevicePicture {
  /** Smaller cells are seen but not pointed at: the pointer then means the card. */
  static final double LEAST_PITCH = 7;

  private static final double REACH = 4;

  private record Marked(DeviceMarks marks, List<CableLine> lines) {}

  private final CablingContent content;
  private final CablingLayout layout;
  private final Map<String, PodPlace> podOf = new HashMap<>();
  private final IdentityHashMap<CabledPod, HostCard> cards = new IdentityHashMap<>();
  private final IdentityHashMap<CabledPod, String> losses = new IdentityHashMap<>();
  private final CableLines lines;

  /** The lines of the last frame, which hold until something else is selected. */
  private volatile Marked marked;

  private CablingPicture(DeviceScene scene, Network network, Size room) {
    content = new CablingContent(scene, network);
    layout = new CablingLayout(content.regions(), content::railOf, room);
    layout.frames().stream()
        .flatMap(PodPlace::withAllBelow)
        .forEach(
            place -> {
              CabledPod pod = place.pod();
              Stream.concat(pod.switches().stream(), pod.hosts().stream())
                  .forEach(device -> podOf.put(device, place));
              losses.put(pod, content.loss(pod.mesh()));
              if (!pod.hosts().isEmpty()) {
                cards.put(pod, HostCard.of(content, pod));
              }
            });
    lines = new CableLines(content, podOf);
    marked = new Marked(DeviceMarks.NONE, lines.of(DeviceMarks.NONE));
  }

  /**
   * @param room the screen that it should fill
   */
  public static DevicePicture of(DeviceScene scene, Size room) {
    return scene
        .network()
        .<DevicePicture>map(network -> new CablingPicture(scene, network, room))
        .orElse(new BlankPicture("No cables"));
  }

  @Override
  public Box bounds() {
    return Box.around(layout.frames().stream().map(PodPlace::box).toList());
  }

  @Override
  public String figures() {
    CablingContent.Heading heading = content.headings().getFirst();
    return Captions.joined(heading.title(), heading.figures(), heading.alarm());
  }

  @Override
  public Map<String, Box> places() {
    return Collections.unmodifiableMap(layout.places());
  }

  /** The row of switches, or the card of hosts, that a device is in. */
  public List<String> groupOf(String device) {
    PodPlace place = podOf.get(device);
    if (place != null && place.pod().isBareSwitch()) {
      // Leaves that wait for their hosts are a unit each, but stand in a row.
      String stem = device.replaceAll("\\d+", "");
      return Hostlist.sort(
          podOf.entrySet().stream()
              .filter(each -> each.getValue().pod().isBareSwitch())
              .map(Map.Entry::getKey)
              .filter(name -> name.replaceAll("\\d+", "").equals(stem))
              .toList());
    }
    return place == null
        ? List.of()
        : place.pod().switches().contains(device) ? place.pod().switches() : place.pod().hosts();
  }

  /**
   * Whether a point lies on one of some devices or on their card, and not merely near their row.
   */
  public boolean isOnDevices(List<String> devices, Point world) {
    PodPlace unit = devices.isEmpty() ? null : podOf.get(devices.getFirst());
    return unit != null
        && (unit.pod().hosts().contains(devices.getFirst())
            || devices.stream()
                .anyMatch(device -> placeOf(device).grown(1).contains(world.x(), world.y())));
  }

  @Override
  public void paint(Painter painter, VisibleArea view, Palette palette, DeviceMarks marks) {
    new CablingPainter(new CablingFrame(this, painter, view, palette, marks)).paint();
  }

  @Override
  public void paintOverview(Painter painter, VisibleArea view, Palette palette) {
    int ink = Palette.mix(palette.series(0), palette.surface(), 0.62);
    for (PodPlace frame : layout.frames()) {
      painter.fill(
          view.toScreen(frame.box()), Palette.mix(palette.series(0), palette.surface(), 0.2));
      frame
          .withAllBelow()
          .skip(1)
          .forEach(
              place -> {
                Box box = view.toScreen(place.pod().isUnit() ? place.box() : place.row());
                painter.fill(
                    box.x(),
                    box.y(),
                    Math.max(1, box.width() - 1),
                    Math.max(1, box.height() - 1),
                    ink);
              });
    }
  }

  @Override
  public Optional<DeviceHit> hit(VisibleArea view, DeviceMarks marks, double x, double y) {
    Point world = view.toWorld(x, y);
    Optional<PodPlace> innermost =
        layout.frames().stream()
            .flatMap(frame -> frame.withAllBelow().skip(1))
            .filter(place -> place.box().contains(world.x(), world.y()))
            .reduce((_, inner) -> inner);
    return innermost
        .flatMap(place -> deviceAt(place, world, view.zoom()))
        .or(() -> lineAt(view, marks, x, y))
        .or(() -> innermost.map(place -> groupAt(place, world)));
  }

  private Optional<DeviceHit> deviceAt(PodPlace place, Point world, double zoom) {
    return Stream.concat(
            place.pod().switches().stream(),
            PodPlace.PITCH * zoom < LEAST_PITCH ? Stream.empty() : place.pod().hosts().stream())
        .filter(device -> placeOf(device).grown(1).contains(world.x(), world.y()))
        .findFirst()
        .map(
            device ->
                DeviceHit.of(
                    List.of(device), placeOf(device), new CablingTooltips(content).of(device)));
  }

  private Optional<DeviceHit> lineAt(VisibleArea view, DeviceMarks marks, double x, double y) {
    return lines(marks).reversed().stream()
        .map(line -> Map.entry(line, line.on(view, layout.places()).distance(x, y)))
        .filter(near -> near.getValue() <= REACH)
        .min(Map.Entry.comparingByValue())
        .map(
            near ->
                new DeviceHit(
                    List.of(), near.getKey().cables(), Box.EMPTY, near.getKey().tooltip()));
  }

  /** A card stands for its hosts, and the ground round a row for its switches. */
  private DeviceHit groupAt(PodPlace place, Point world) {
    CabledPod pod = place.pod();
    CablingTooltips tooltips = new CablingTooltips(content);
    if (!pod.hosts().isEmpty() && place.base().contains(world.x(), world.y())) {
      return DeviceHit.of(pod.hosts(), place.base(), tooltips.ofCard(pod, card(pod)));
    }
    boolean onRow =
        pod.isUnit()
            || (world.y() <= place.base().y()
                && !pod.switches().isEmpty()
                && world.x() >= Math.min(place.row().x(), place.base().x())
                && world.x() <= Math.max(place.row().right(), place.base().right()));
    return DeviceHit.of(
        onRow ? pod.switches() : List.of(),
        onRow ? place.row().grown(3 * place.scale()) : Box.EMPTY,
        tooltips.ofRow(pod, loss(pod)));
  }

  CablingContent content() {
    return content;
  }

  List<PodPlace> frames() {
    return layout.frames();
  }

  Box placeOf(String device) {
    return Objects.requireNonNull(layout.places().get(device), device);
  }

  HostCard card(CabledPod unit) {
    return Objects.requireNonNull(cards.get(unit));
  }

  String loss(CabledPod pod) {
    return losses.getOrDefault(pod, "");
  }

  List<CableLine> lines(DeviceMarks marks) {
    Marked last = marked;
    if (!last.marks().equals(marks)) {
      last = new Marked(marks, lines.of(marks));
      marked = last;
    }
    return last.lines();
  }
}
