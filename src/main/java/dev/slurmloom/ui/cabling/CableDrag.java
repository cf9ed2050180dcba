package dev.slurmloom.ui.cabling;

import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.diagram.cabling.CablingPicture;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.canvas.DeviceDrag;
import dev.slurmloom.ui.canvas.DevicePointer;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A drag from one device to another lays a cable. Where either end is a group, it offers a pattern:
 * a selected device brings the selection along, which then goes to a whole row or card.
 */
final class CableDrag implements DeviceDrag {
  private static final int MOST_OUTLINED = 300;

  /**
   * @param refusal why nothing would happen; else empty
   */
  private record Ends(List<String> from, List<String> to, String refusal) {
    boolean isSingle() {
      return from.size() == 1 && to.size() == 1;
    }
  }

  private final Session session;
  private final CablingPicture picture;
  private final DevicePointer start;
  private final List<String> carried;

  CableDrag(Session session, CablingPicture picture, DevicePointer start) {
    this.session = session;
    this.picture = picture;
    this.start = start;
    Set<String> selected = session.view().selection().devicesAndNodes();
    boolean switches = isSwitch(start.devices().getFirst());
    carried =
        selected.containsAll(start.devices())
            ? Hostlist.sort(
                selected.stream()
                    .filter(
                        name -> picture.places().containsKey(name) && isSwitch(name) == switches)
                    .toList())
            : start.devices();
  }

  @Override
  public Preview moveTo(DevicePointer pointer) {
    Ends ends = ends(pointer);
    boolean refused = !ends.refusal().isEmpty();
    String hint =
        refused
            ? ends.refusal()
            : ends.to().isEmpty()
                ? "Drop on a device to cable " + Words.hosts(carried) + " to it"
                : ends.isSingle()
                    ? "Lay a cable from %s to %s, on the next free ports"
                        .formatted(ends.from().getFirst(), ends.to().getFirst())
                    : "Wire %s to %s by a pattern…"
                        .formatted(Words.hosts(ends.from()), Words.hosts(ends.to()));
    return new Preview(
        hint,
        refused,
        (painter, view, palette) -> {
          Pen pen = new Pen(refused ? palette.danger() : palette.accent(), 2);
          for (List<String> group : List.of(ends.from(), ends.to())) {
            (group.size() > MOST_OUTLINED || group.stream().noneMatch(this::isSwitch)
                    ? picture.around(group).stream()
                    : group.stream().flatMap(name -> picture.around(List.of(name)).stream()))
                .forEach(box -> painter.strokeRounded(view.toScreen(box).grown(1), 0, pen));
          }
          Point from = view.toScreen(start.world());
          painter.strokeLine(
              new double[] {from.x(), from.y(), pointer.screen().x(), pointer.screen().y()},
              new Pen(pen.colour(), ends.from().size() > 1 ? 4 : 2, ends.to().isEmpty()));
        });
  }

  @Override
  public void drop(DevicePointer pointer) {
    Ends ends = ends(pointer);
    if (!ends.refusal().isEmpty()) {
      session.say(ends.refusal());
    } else if (ends.isSingle()) {
      lay(ends.from().getFirst(), ends.to().getFirst());
    } else if (!ends.to().isEmpty()) {
      new WireDialog(session, ends.from(), ends.to()).show();
    }
  }

  private Ends ends(DevicePointer pointer) {
    List<String> under = pointer.devices();
    if (under.isEmpty() || under.equals(start.devices())) {
      return new Ends(carried, List.of(), "");
    }
    if (!isSwitch(carried.getFirst()) && !isSwitch(under.getFirst())) {
      return new Ends(
          carried, List.of(), "Hosts are cabled to switches. Hold Shift to select by dragging.");
    }
    if (carried.size() == 1 && under.size() == 1) {
      return new Ends(
          carried,
          under,
          Stream.concat(carried.stream(), under.stream())
              .filter(this::isFull)
              .findFirst()
              .map(name -> name + " has no free port.")
              .orElse(""));
    }
    List<String> row = picture.groupOf(under.getFirst());
    Set<String> chosen = Set.copyOf(carried);
    List<String> to =
        chosen.contains(under.getFirst())
            ? row.stream().filter(chosen::contains).toList()
            : row.stream().filter(name -> !chosen.contains(name)).toList();
    List<String> from = carried.stream().filter(Predicate.not(Set.copyOf(to)::contains)).toList();
    return from.isEmpty() ? new Ends(carried, List.of(), "") : new Ends(from, to, "");
  }

  private void lay(String from, String to) {
    Set<String> before =
        session.snapshot().cluster().cabling().cablesOf(from).stream()
            .map(Cable::toString)
            .collect(Collectors.toSet());
    session.apply(
        CableEdits.lay(session.view().network(), new CableEnd(from, ""), new CableEnd(to, ""), 0),
        EffectNotice.ofFabric(
            session,
            after -> {
              List<Cable> between =
                  after.cluster().cabling().cablesOf(from).stream()
                      .filter(cable -> cable.touches(to))
                      .toList();
              Cable laid =
                  between.stream()
                      .filter(cable -> !before.contains(cable.toString()))
                      .findFirst()
                      .orElse(between.getLast());
              session.view().select(Selection.ofCables(List.of(laid)));
              return "Cabled " + laid + ".";
            }));
  }

  private boolean isFull(String name) {
    return session
        .snapshot()
        .cluster()
        .cabling()
        .network(session.view().network())
        .filter(
            network ->
                network.has(name)
                    && network.isSwitch(name)
                    && NetworkFigures.of(network).freePorts(name).orElse(1) == 0)
        .isPresent();
  }

  private boolean isSwitch(String name) {
    return session.snapshot().cluster().cabling().isSwitch(name);
  }
}
