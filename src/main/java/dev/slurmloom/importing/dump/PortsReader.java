package dev.slurmloom.importing.dump;

import dev.slurmloom.importing.dump.DumpedFabric.End;
import dev.slurmloom.importing.dump.OutputLines.Line;
import dev.slurmloom.text.SourceText;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads {@code ibnetdiscover -p}: one line for each port, with adapters under their ports' GUIDs.
 */
final class PortsReader {
  private static final String END = "(CA|SW|RT)\\s+\\d+\\s+(\\d{1,3})\\s+(0x\\p{XDigit}{1,16})";
  static final Pattern START = Pattern.compile(END + "\\s");
  private static final Pattern LINKED =
      Pattern.compile(
          END + "\\s+(\\S+\\s+\\S+)\\s+-\\s+" + END + "\\s+\\(\\s*'(.*?)'\\s+-\\s+'(.*)'\\s*\\)");
  private static final Pattern UNLINKED =
      Pattern.compile(END + "\\s+\\S+\\s+\\S+(?!\\s+-)(?:\\s+'?(.*?)'?)?");

  private PortsReader() {}

  static void read(SourceText source, DumpedFabric dump) {
    OutputLines.forEachClipped(
        source,
        line -> {
          if (START.matcher(line.text()).lookingAt()) {
            readPort(line, dump);
          }
        });
  }

  private static void readPort(Line line, DumpedFabric dump) {
    Matcher linked = LINKED.matcher(line.text());
    if (linked.matches()) {
      FabricDevice near = dump.list(device(linked, 1, linked.group(8)), line.span());
      FabricDevice far = dump.mention(device(linked, 5, linked.group(9)), line.span());
      dump.hasPort(near, Integer.parseInt(linked.group(2)));
      dump.link(
          new End(near, Integer.parseInt(linked.group(2)), near.id()),
          new End(far, Integer.parseInt(linked.group(6)), far.id()),
          LinkRates.in(linked.group(4)));
      return;
    }
    Matcher unlinked = UNLINKED.matcher(line.text());
    if (!unlinked.matches()) {
      throw line.unreadable("two ports and ( 'description' - 'description' )");
    }
    // An adapter's spare port has a GUID of its own, and would pass for a host with no cable.
    if (unlinked.group(1).equals("SW")) {
      FabricDevice device = device(unlinked, 1, Objects.requireNonNullElse(unlinked.group(4), ""));
      dump.hasPort(dump.list(device, line.span()), Integer.parseInt(unlinked.group(2)));
    }
  }

  private static FabricDevice device(Matcher line, int firstGroup, String description) {
    FabricDevice.Kind kind =
        switch (line.group(firstGroup)) {
          case "SW" -> FabricDevice.Kind.SWITCH;
          case "RT" -> FabricDevice.Kind.ROUTER;
          default -> FabricDevice.Kind.ADAPTER;
        };
    return new FabricDevice(FabricDevice.id(line.group(firstGroup + 2)), kind, description);
  }
}
