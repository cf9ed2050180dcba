package dev.slurmloom.edit.cables;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Edits of cables and devices from what was typed into one field. */
public final class TypedEdits {
  private TypedEdits() {}

  public static Edit setSpeed(Collection<Cable> cables, String typed) {
    double gbps = speed(typed);
    return CableEdits.replace(cables, cable -> cable.withGbps(gbps));
  }

  public static Edit setLength(Collection<Cable> cables, String typed) {
    double metres = read(CableCells::metres, typed);
    return CableEdits.replace(cables, cable -> cable.withMetres(metres));
  }

  public static Edit setLabel(Collection<Cable> cables, String typed) {
    return CableEdits.replace(cables, cable -> cable.withLabel(typed));
  }

  /** Plugs one end into another port of its device. */
  public static Edit setPort(Cable cable, CableEnd end, String typed) {
    CableEnd moved = new CableEnd(end.device(), read(CableCells::port, typed));
    return CableEdits.replace(
        List.of(cable),
        now -> end.equals(now.a()) ? now.withEnds(moved, now.b()) : now.withEnds(now.a(), moved));
  }

  /** Plugs one end into the next free port of another device. */
  public static Edit setDevice(Cable cable, CableEnd end, String typed) {
    return CableEdits.replug(cable, cable.peerOf(end.device()), typed);
  }

  public static Edit setModel(Collection<String> devices, String typed) {
    return ofDevices("model", devices, device -> device.withModel(typed, device.ports()));
  }

  public static Edit setPortCount(Collection<String> devices, String typed) {
    int count = count(typed);
    return ofDevices("ports", devices, device -> device.withModel(device.model(), count));
  }

  /** Reads a speed in Gb/s, such as 400 or NDR; 0 if nothing was typed. */
  public static double speed(String typed) {
    return read(CableCells::gbps, typed);
  }

  /** Reads a count of ports, units or devices; 0 if nothing was typed. */
  public static int count(String typed) {
    return read(CableCells::wholeNumber, typed);
  }

  private static Edit ofDevices(
      String what, Collection<String> names, UnaryOperator<Device> changed) {
    return CableEdits.change(
        "Set the " + what + " of " + NewNames.brief(names),
        (change, cluster) ->
            new RackPlaces(cluster.racks())
                .devices(names).stream().map(changed).forEach(change::put));
  }

  static <T> T read(Function<String, T> cell, String typed) {
    try {
      return cell.apply(typed.strip());
    } catch (CableCells.BadCell e) {
      throw new EditRefused(e.getMessage() + ".");
    }
  }
}
