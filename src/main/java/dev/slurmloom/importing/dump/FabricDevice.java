package dev.slurmloom.importing.dump;

import java.util.HexFormat;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A switch chip, an adapter or a router.
 *
 * @param id its GUID as 16 hexadecimal digits; whatever else tells it apart where the dump has none
 * @param description what the device says of itself: untrusted text, which need not be unique
 */
public record FabricDevice(String id, Kind kind, String description) {
  /** In the description of a switch's own adapter. */
  public static final String INSIDE_SWITCH = "Aggregation Node";

  private static final Pattern GUID = Pattern.compile("(?i)(?:0x|[HSR]-)?([0-9a-f]{1,16})");

  /** What a device is to the fabric. */
  public enum Kind {
    SWITCH,
    ADAPTER,
    ROUTER
  }

  public FabricDevice {
    description = description.replaceAll("\\p{Cntrl}", " ").strip();
  }

  /** One spelling for a GUID however it is written; any other identifier stays as it is. */
  static String id(String written) {
    Matcher guid = GUID.matcher(written);
    return written.length() > 8 && guid.matches()
        ? id(Long.parseUnsignedLong(guid.group(1), 16))
        : written;
  }

  static String id(long guid) {
    return HexFormat.of().toHexDigits(guid);
  }

  public boolean isSwitch() {
    return kind == Kind.SWITCH;
  }

  /** A switch's own adapter for SHARP, to which no cable leads. */
  public boolean isInsideSwitch() {
    return !isSwitch() && description.contains(INSIDE_SWITCH);
  }

  public OptionalLong guid() {
    return id.length() == 16 && id.chars().allMatch(HexFormat::isHexDigit)
        ? OptionalLong.of(HexFormat.fromHexDigitsToLong(id))
        : OptionalLong.empty();
  }

  /** The GUID as InfiniBand tools take it. */
  public String address() {
    return guid().isPresent() ? "0x" + id : id;
  }
}
