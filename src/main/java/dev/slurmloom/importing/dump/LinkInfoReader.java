package dev.slurmloom.importing.dump;

import dev.slurmloom.importing.dump.DumpedFabric.End;
import dev.slurmloom.importing.dump.OutputLines.Line;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads iblinkinfo output, in sections or with {@code --line}. In sections the far end of a link
 * has no GUID, so it is found by its LID and description.
 */
final class LinkInfoReader {
  private static final String END =
      "(?:(0x\\p{XDigit}{1,16})\\s+)?(?:\"(.*?)\"\\s+)?(\\d{1,5})\\s+(\\d{1,3})\\[[^\\]]*\\]";
  static final Pattern PORT = Pattern.compile(END + "\\s*==\\((.*?)\\)==>\\s*(.*)");
  private static final Pattern FAR_END = Pattern.compile(END + "\\s+\"(.*)\"");
  private static final Pattern SWITCH =
      Pattern.compile("Switch:?\\s+(0x\\p{XDigit}{1,16})\\s*(.*):");
  private static final Pattern ADAPTER = Pattern.compile("(CA|Router|RT):\\s*(.*):");

  /** How a line names the far end of its link. */
  private record Address(int lid, String description) {}

  private record Port(FabricDevice device, int number, String state, String farEnd, Line line) {}

  private final DumpedFabric dump;
  private final List<Port> ports = new ArrayList<>();
  private final Map<Address, Set<FabricDevice>> byAddress = new HashMap<>();
  private final Map<String, FabricDevice> byGuid = new HashMap<>();
  private final Map<String, Integer> firstPort = new HashMap<>();
  private final Set<String> switchGuids = new HashSet<>();
  private @Nullable FabricDevice section;

  LinkInfoReader(DumpedFabric dump) {
    this.dump = dump;
  }

  void read(SourceText source) {
    OutputLines.forEachClipped(source, this::findSwitches);
    OutputLines.forEachClipped(source, this::readLine);
    // Switches first: they alone know which of two adapters with one description is on a port.
    ports.stream().sorted(Comparator.comparing(port -> port.device().kind())).forEach(this::link);
  }

  /** With --line nothing says what a device is, but only a switch has one GUID for many ports. */
  private void findSwitches(Line line) {
    Matcher port = PORT.matcher(line.text());
    if (port.matches() && port.group(2) != null) {
      notePort(port);
      Matcher far = FAR_END.matcher(port.group(6));
      if (far.lookingAt()) {
        notePort(far);
      }
    }
  }

  private void notePort(Matcher end) {
    if (end.group(1) != null) {
      String id = FabricDevice.id(end.group(1));
      int number = Integer.parseInt(end.group(4));
      if (number > 2 || firstPort.computeIfAbsent(id, _ -> number) != number) {
        switchGuids.add(id);
      }
    }
  }

  private void readLine(Line line) {
    Matcher port = PORT.matcher(line.text());
    Matcher header = SWITCH.matcher(line.text());
    Matcher adapter = ADAPTER.matcher(line.text());
    if (port.matches()) {
      FabricDevice device = dump.list(nearEnd(port, line), line.span());
      byGuid.put(device.id(), device);
      dump.hasPort(device, Integer.parseInt(port.group(4)));
      byAddress
          .computeIfAbsent(
              new Address(Integer.parseInt(port.group(3)), device.description()),
              _ -> new HashSet<>())
          .add(device);
      ports.add(
          new Port(device, Integer.parseInt(port.group(4)), port.group(5), port.group(6), line));
    } else if (header.matches()) {
      section =
          new FabricDevice(
              FabricDevice.id(header.group(1)), FabricDevice.Kind.SWITCH, header.group(2));
    } else if (adapter.matches()) {
      section =
          new FabricDevice(
              "",
              adapter.group(1).equals("CA") ? FabricDevice.Kind.ADAPTER : FabricDevice.Kind.ROUTER,
              adapter.group(2));
    } else if (line.text().contains("==(")) {
      throw line.unreadable("a port, its state and its peer");
    }
  }

  private FabricDevice nearEnd(Matcher port, Line line) {
    String guid = port.group(1);
    if (guid != null && port.group(2) != null) {
      return named(FabricDevice.id(guid), port.group(2));
    }
    if (section == null || (guid == null && !section.isSwitch())) {
      throw line.unreadable("a Switch: or CA: line before this port");
    }
    return guid == null
        ? section
        : new FabricDevice(FabricDevice.id(guid), section.kind(), section.description());
  }

  private FabricDevice named(String id, String description) {
    return new FabricDevice(
        id,
        switchGuids.contains(id) ? FabricDevice.Kind.SWITCH : FabricDevice.Kind.ADAPTER,
        description);
  }

  private void link(Port port) {
    Matcher far = FAR_END.matcher(port.farEnd());
    if (!far.lookingAt()) {
      if (port.farEnd().startsWith("\"Port not available\"")) {
        dump.unanswered(port.device(), port.number());
      } else if (port.state().contains("LinkUp")) {
        throw port.line().unreadable("the peer of a link that is up");
      }
      return;
    }
    FabricDevice peer = dump.mention(farEnd(port, far), port.line().span());
    dump.link(
        new End(port.device(), port.number(), port.device().id()),
        new End(peer, Integer.parseInt(far.group(4)), peer.id()),
        LinkRates.in(port.state()));
  }

  private FabricDevice farEnd(Port near, Matcher far) {
    if (far.group(1) != null) {
      String id = FabricDevice.id(far.group(1));
      return byGuid.getOrDefault(id, named(id, far.group(5)));
    }
    boolean toSwitch = !near.device().isSwitch() || Integer.parseInt(far.group(4)) > 2;
    FabricDevice unlisted =
        new FabricDevice(
            "LID " + far.group(3) + " " + far.group(5).strip(),
            toSwitch ? FabricDevice.Kind.SWITCH : FabricDevice.Kind.ADAPTER,
            far.group(5));
    Set<FabricDevice> found =
        byAddress.getOrDefault(
            new Address(Integer.parseInt(far.group(3)), unlisted.description()), Set.of());
    if (found.size() > 1 && found.stream().anyMatch(FabricDevice::isSwitch)) {
      throw new InputException(
          near.line().span(),
          "several switches have LID "
              + far.group(3)
              + " and the same description; take the dump with iblinkinfo --line, or with"
              + " ibnetdiscover");
    }
    return found.stream().min(Comparator.comparing(FabricDevice::id)).orElse(unlisted);
  }
}
