package dev.slurmloom.importing.dump;

import dev.slurmloom.importing.dump.DumpedFabric.End;
import dev.slurmloom.importing.dump.OutputLines.Line;
import dev.slurmloom.text.SourceText;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads plain and grouped ibnetdiscover output, and the simulator's nets, which have no GUIDs. */
final class NetDiscoverReader {
  static final Pattern HEADER =
      Pattern.compile("(Switch|Ca|Hca|Rt)\\s+(\\d{1,9})\\s+\"([^\"]+)\"(.*)");
  private static final Pattern PORT_START = Pattern.compile("\\[\\d+\\](?![+-])");
  private static final String PORT_NUMBER =
      "\\[(\\d{1,3})\\](?:\\[ext \\d+\\])?\\s*(?:\\((\\p{XDigit}+)\\))?";
  private static final Pattern PORT =
      Pattern.compile(PORT_NUMBER + "\\s*\"([^\"]+)\"\\s*" + PORT_NUMBER + "(.*)");

  private final DumpedFabric dump;
  private final Map<String, FabricDevice> listed = new HashMap<>();
  private @Nullable FabricDevice current;

  NetDiscoverReader(DumpedFabric dump) {
    this.dump = dump;
  }

  /** Records come first, as a port line can name a device whose record is further down. */
  void read(SourceText source) {
    OutputLines.forEachClipped(source, this::readHeader);
    OutputLines.forEachClipped(source, this::readPort);
  }

  private void readHeader(Line line) {
    Matcher header = HEADER.matcher(line.text());
    if (header.matches()) {
      FabricDevice.Kind kind =
          switch (header.group(1)) {
            case "Switch" -> FabricDevice.Kind.SWITCH;
            case "Rt" -> FabricDevice.Kind.ROUTER;
            default -> FabricDevice.Kind.ADAPTER;
          };
      FabricDevice device = dump.list(device(header.group(3), kind, header.group(4)), line.span());
      listed.put(header.group(3), device);
      dump.hasPort(device, Integer.parseInt(header.group(2)));
    }
  }

  private void readPort(Line line) {
    Matcher header = HEADER.matcher(line.text());
    if (header.matches()) {
      current = listed.get(header.group(3));
    } else if (PORT_START.matcher(line.text()).lookingAt()) {
      Matcher port = PORT.matcher(line.text());
      if (!port.matches()) {
        throw line.unreadable("a port and its peer, such as [1] \"H-0002c90300000001\"[1]");
      }
      if (current == null) {
        throw line.unreadable("a Switch or Ca line before the first port");
      }
      String comment = port.group(6);
      FabricDevice peer = listed.get(port.group(3));
      if (peer == null) {
        dump.lacksRecords();
        peer = dump.mention(device(port.group(3), kindOf(port.group(3)), comment), line.span());
      }
      dump.link(
          end(current, port.group(1), port.group(2)),
          end(peer, port.group(4), port.group(5)),
          LinkRates.in(comment.substring(comment.lastIndexOf('"') + 1)));
    }
  }

  private static End end(FabricDevice device, String port, @Nullable String portGuid) {
    return new End(
        device, Integer.parseInt(port), portGuid == null ? "" : FabricDevice.id("0x" + portGuid));
  }

  private static FabricDevice.Kind kindOf(String name) {
    if (name.startsWith("R-")) {
      return FabricDevice.Kind.ROUTER;
    }
    return name.startsWith("S-") ? FabricDevice.Kind.SWITCH : FabricDevice.Kind.ADAPTER;
  }

  private static FabricDevice device(String name, FabricDevice.Kind kind, String comment) {
    String id = FabricDevice.id(name);
    int open = comment.indexOf('"');
    int close = comment.lastIndexOf('"');
    String fallback = id.equals(name) ? name : "";
    return new FabricDevice(id, kind, open < close ? comment.substring(open + 1, close) : fallback);
  }
}
