package dev.slurmloom.network;

import java.util.regex.Pattern;

/**
 * A switch or a host. What is not known is empty, or 0.
 *
 * @param ports how many a switch has
 * @param unit the lowest rack unit that it takes, from 1
 * @param line where devices.csv lists it; 0 for one that only cables or slurm.conf name
 */
public record Device(
    String name,
    DeviceKind kind,
    String model,
    int ports,
    String rack,
    int unit,
    int height,
    String guid,
    int line) {
  private static final Pattern STAND_IN =
      Pattern.compile("(?:adapter|router|chassis)-(?:\\p{XDigit}{12,}|LID-.*)");

  public static Device of(String name, DeviceKind kind) {
    return new Device(name, kind, "", 0, "", 0, 0, "", 0);
  }

  /** Whether an import made the name up from a GUID or a chassis id, for want of a host's name. */
  public static boolean isStandIn(String name) {
    return STAND_IN.matcher(name).matches();
  }

  public boolean isSwitch() {
    return kind == DeviceKind.SWITCH;
  }

  /** The rack units that it takes: one, unless its height is known. */
  public int units() {
    return Math.max(1, height);
  }

  /** The highest rack unit that it takes. */
  public int topUnit() {
    return unit + units() - 1;
  }

  /** Such as "unit 3" or "units 3 to 10". */
  public String unitsLabel() {
    return units() == 1 ? "unit " + unit : "units " + unit + " to " + topUnit();
  }

  /** Such as "B01, 3"; empty if it is in no rack. */
  public String place() {
    return unit == 0 || rack.isEmpty() ? rack : rack + ", " + unit;
  }

  public Device named(String other) {
    return new Device(other, kind, model, ports, rack, unit, height, guid, line);
  }

  public Device withKind(DeviceKind other) {
    return new Device(name, other, model, ports, rack, unit, height, guid, line);
  }

  public Device withModel(String otherModel, int portCount) {
    return new Device(name, kind, otherModel, portCount, rack, unit, height, guid, line);
  }

  public Device placed(String inRack, int atUnit, int high) {
    return new Device(name, kind, model, ports, inRack, atUnit, high, guid, line);
  }

  public Device withGuid(String other) {
    return new Device(name, kind, model, ports, rack, unit, height, other, line);
  }
}
