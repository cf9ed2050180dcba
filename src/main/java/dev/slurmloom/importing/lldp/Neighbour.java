package dev.slurmloom.importing.lldp;

import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a device has heard on one of its ports. Readers fill it in; what is not said stays empty.
 */
final class Neighbour {
  private static final Pattern MAC =
      Pattern.compile(
          "\\p{XDigit}{2}(?:[:-]\\p{XDigit}{2}){5}|\\p{XDigit}{4}(?:\\.\\p{XDigit}{4}){2}");
  private static final Pattern SHORT_PORT = Pattern.compile("([A-Z][a-z]{1,2})(\\d.*)");
  private static final Map<String, String> PORT_WORDS =
      Map.of(
          "Et",
          "Ethernet",
          "Eth",
          "Ethernet",
          "Ma",
          "Management",
          "Fa",
          "FastEthernet",
          "Gi",
          "GigabitEthernet",
          "Te",
          "TenGigabitEthernet",
          "Twe",
          "TwentyFiveGigE",
          "Fo",
          "FortyGigabitEthernet",
          "Hu",
          "HundredGigE");

  final String localPort;
  final Span where;
  String name = "";
  String chassis = "";
  String portId = "";
  String portDescription = "";

  /** Whether it says that it bridges or routes, as a host with containers may too. */
  boolean forwards;

  /** Whether a switch listed it. */
  boolean seenBySwitch;

  Neighbour(String localPort, Span where) {
    this.localPort = spelledOut(localPort);
    this.where = where;
  }

  /** Et3/1 at one end is Ethernet3/1 at the other, and Junos adds a unit to xe-0/0/1. */
  private static String spelledOut(String port) {
    Matcher brief = SHORT_PORT.matcher(port);
    return brief.matches()
        ? PORT_WORDS.getOrDefault(brief.group(1), brief.group(1)) + brief.group(2)
        : port.replaceFirst("^([a-z]{2}-[\\d/:]++)\\.0$", "$1");
  }

  boolean isNameless() {
    return name.isEmpty()
        || name.matches("(?i)localhost(?:\\..*)?|\\(none\\)|not (?:advertised|received)")
        || MAC.matcher(name).matches();
  }

  /** Tells it from others that have no name; empty if nothing does. */
  String chassisKey() {
    return (chassis.isEmpty() && MAC.matcher(name).matches() ? name : chassis)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^a-z\\d]", "");
  }

  /** The names that its port may have on the neighbour itself, the likelier first. */
  List<String> ports() {
    boolean opaque = portId.isEmpty() || portId.matches("\\d{3,}") || MAC.matcher(portId).matches();
    boolean namesPort = portDescription.matches("[A-Za-z][\\w/.-]*\\d");
    return (opaque && namesPort
            ? Stream.of(portDescription, portId)
            : Stream.of(portId, portDescription))
        .map(Neighbour::spelledOut)
        .toList();
  }
}
