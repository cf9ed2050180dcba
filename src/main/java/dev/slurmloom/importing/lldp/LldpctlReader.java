package dev.slurmloom.importing.lldp;

import dev.slurmloom.importing.dump.OutputLines.Line;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Reads what lldpctl and lldpcli print: plain, as keyvalue, and as json or json0. */
final class LldpctlReader {
  static final Pattern INTERFACE = Pattern.compile("Interface:\\s++([^,]++), via: .*");
  static final Pattern KEY_VALUE =
      Pattern.compile(
          "lldp\\.([^=]{1,100}?)\\.(via|rid|age|(?:chassis|port|vlan|lldp-med|ppvid|pi|unknown-tlvs)[^=]*+)=(.*)");

  private LldpctlReader() {}

  static List<Neighbour> plain(List<Line> lines) {
    List<Neighbour> found = new ArrayList<>();
    for (Line line : lines) {
      Matcher start = INTERFACE.matcher(line.text());
      String[] pair = line.text().split(":\\s*+", 2);
      if (start.matches()) {
        found.add(new Neighbour(start.group(1), line.span()));
      } else if (!found.isEmpty() && pair.length == 2) {
        Neighbour last = found.getLast();
        String untyped = pair[1].substring(pair[1].indexOf(' ') + 1);
        switch (pair[0]) {
          case "SysName" -> last.name = pair[1];
          case "ChassisID" -> last.chassis = untyped;
          case "PortID" -> last.portId = untyped;
          case "PortDescr" -> last.portDescription = pair[1];
          case "Capability" -> last.forwards |= pair[1].matches("(?:Bridge|Router), on");
          default -> {}
        }
      }
    }
    return found;
  }

  static List<Neighbour> keyValue(List<Line> lines) {
    List<Neighbour> found = new ArrayList<>();
    Map<String, Neighbour> latest = new HashMap<>();
    for (Line line : lines) {
      Matcher pair = KEY_VALUE.matcher(line.text());
      if (pair.matches()) {
        Neighbour last = latest.get(pair.group(1));
        if (last == null || pair.group(2).equals("via")) {
          last = new Neighbour(pair.group(1), line.span());
          latest.put(pair.group(1), last);
          found.add(last);
        }
        String value = pair.group(3).strip();
        switch (pair.group(2)) {
          case "chassis.name" -> last.name = value;
          case "chassis.mac", "chassis.local", "chassis.ip", "chassis.ifname" ->
              last.chassis = value;
          case "port.ifname", "port.local", "port.mac", "port.ifalias", "port.ip" ->
              last.portId = value;
          case "port.descr" -> last.portDescription = value;
          case "chassis.Bridge.enabled", "chassis.Router.enabled" ->
              last.forwards |= value.equals("on");
          default -> {}
        }
      }
    }
    return found;
  }

  /** In json an interface and a chassis are under their names, and in json0 they hold them. */
  static List<Neighbour> json(JsonNode root, Span where) {
    List<Neighbour> found = new ArrayList<>();
    for (JsonNode listed :
        all(root.path("lldp")).stream()
            .flatMap(lldp -> all(lldp.path("interface")).stream())
            .toList()) {
      if (listed.has("chassis") || listed.has("via")) {
        found.add(neighbour(text(listed.path("name")), listed, where));
      } else {
        listed
            .properties()
            .forEach(
                port ->
                    all(port.getValue())
                        .forEach(each -> found.add(neighbour(port.getKey(), each, where))));
      }
    }
    return found;
  }

  private static Neighbour neighbour(String port, JsonNode listed, Span where) {
    Neighbour neighbour = new Neighbour(port, where);
    JsonNode chassis = first(listed.path("chassis"));
    if (chassis.size() == 1
        && chassis.isObject()
        && !chassis.has("id")
        && chassis.iterator().next().isObject()) {
      neighbour.name = chassis.propertyNames().iterator().next();
      chassis = chassis.path(neighbour.name);
    } else {
      neighbour.name = text(chassis.path("name"));
    }
    neighbour.chassis = text(chassis.path("id"));
    neighbour.portId = text(first(listed.path("port")).path("id"));
    neighbour.portDescription = text(first(listed.path("port")).path("descr"));
    neighbour.forwards =
        all(chassis.path("capability")).stream()
            .anyMatch(
                able ->
                    text(able.path("type")).matches("Bridge|Router")
                        && able.path("enabled").asBoolean(false));
    return neighbour;
  }

  private static List<JsonNode> all(JsonNode node) {
    return node.isArray()
        ? node.valueStream().toList()
        : node.isMissingNode() ? List.of() : List.of(node);
  }

  private static JsonNode first(JsonNode node) {
    return node.isArray() ? node.path(0) : node;
  }

  private static String text(JsonNode node) {
    JsonNode one = first(node);
    return (one.isObject() ? one.path("value") : one).asString("").strip();
  }
}
