package dev.slurmloom.importing;

import dev.slurmloom.hostlist.Hostlist;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Made-up hardware, cabled by a test and printed as each InfiniBand tool would print it. */
public final class Rack {
  /** The layouts of a dump. */
  public enum Tool {
    IBNETDISCOVER,
    PORTS,
    IBLINKINFO,
    IBLINKINFO_LINE
  }

  private record Box(int lid, boolean isSwitch, String description, List<Plug> plugs) {
    String guid() {
      return "%016x".formatted(0x00aa000000000000L + lid * 16L);
    }

    String portGuid() {
      return isSwitch ? guid() : "%016x".formatted(0x00aa000000000001L + lid * 16L);
    }

    String id() {
      return (isSwitch ? "S-" : "H-") + guid();
    }
  }

  private record Plug(int port, int peerLid, int peerPort) {}

  private final List<Box> boxes = new ArrayList<>();
  private final Map<String, Box> switches = new HashMap<>();

  /** Two leaves of four nodes, n[1-8], under two spines. */
  public static Rack small() {
    return new Rack()
        .hosts("leaf1", "n[1-4]")
        .hosts("leaf2", "n[5-8]")
        .mesh("spine[1-2]", "leaf[1-2]");
  }

  /** Gives a switch its description, before anything is cabled to it. */
  public Rack describe(String name, String description) {
    switches.put(name, add(true, description));
    return this;
  }

  public Rack hosts(String leaf, String hostlist) {
    return hosts(leaf, hostlist, "mlx5_0");
  }

  public Rack hosts(String leaf, String hostlist, String adapter) {
    Hostlist.expand(hostlist).forEach(host -> adapter(leaf, host + " " + adapter));
    return this;
  }

  public Rack adapter(String leaf, String description) {
    return cable(named(leaf), add(false, description));
  }

  /** One cable from each of some switches to each of others. */
  public Rack mesh(String some, String others) {
    Hostlist.expand(some)
        .forEach(one -> Hostlist.expand(others).forEach(other -> cable(named(one), named(other))));
    return this;
  }

  /** The GUID of the first device with this description. */
  public String guid(String description) {
    return "0x"
        + boxes.stream()
            .filter(box -> box.description.equals(description))
            .findFirst()
            .orElseThrow()
            .guid();
  }

  public String print() {
    return print(Tool.IBNETDISCOVER);
  }

  public String print(Tool tool) {
    return boxes.stream().map(box -> print(tool, box)).collect(Collectors.joining());
  }

  /** As a scan from another port would list the devices. */
  public String printShuffled(Random random) {
    List<Box> order = new ArrayList<>(boxes);
    Collections.shuffle(order, random);
    return order.stream().map(box -> print(Tool.IBNETDISCOVER, box)).collect(Collectors.joining());
  }

  private String print(Tool tool, Box box) {
    String heading =
        switch (tool) {
          case IBNETDISCOVER ->
              "\nvendid=0x2c9\n%s\t%d \"%s\"\t\t# \"%s\"\n"
                  .formatted(
                      box.isSwitch ? "Switch" : "Ca",
                      box.isSwitch ? 64 : 1,
                      box.id(),
                      box.description);
          case IBLINKINFO ->
              box.isSwitch
                  ? "Switch: 0x%s %s:\n".formatted(box.guid(), box.description)
                  : "CA: %s:\n".formatted(box.description);
          case PORTS, IBLINKINFO_LINE -> "";
        };
    return heading
        + box.plugs.stream().map(plug -> print(tool, box, plug)).collect(Collectors.joining());
  }

  private String print(Tool tool, Box box, Plug plug) {
    Box peer = boxes.get(plug.peerLid - 1);
    String up = "==( 4X      25.78125 Gbps Active/  LinkUp)==>";
    return switch (tool) {
      case IBNETDISCOVER ->
          "[%d]\t\"%s\"[%d]\t\t# \"%s\" lid %d 4xEDR\n"
              .formatted(plug.port, peer.id(), plug.peerPort, peer.description, peer.lid);
      case PORTS ->
          "%s %5d %2d 0x%s 4x EDR - %s %5d %2d 0x%s ( '%s' - '%s' )\n"
              .formatted(
                  box.isSwitch ? "SW" : "CA",
                  box.lid,
                  plug.port,
                  box.portGuid(),
                  peer.isSwitch ? "SW" : "CA",
                  peer.lid,
                  plug.peerPort,
                  peer.portGuid(),
                  box.description,
                  peer.description);
      case IBLINKINFO ->
          "   %s %5d %4d[  ] %s %5d %4d[  ] \"%s\" ( )\n"
              .formatted(
                  box.isSwitch ? "" : "0x" + box.portGuid(),
                  box.lid,
                  plug.port,
                  up,
                  peer.lid,
                  plug.peerPort,
                  peer.description);
      case IBLINKINFO_LINE ->
          "0x%s \"%30s\" %5d %4d[  ] %s  0x%s %5d %4d[  ] \"%s\" ( )\n"
              .formatted(
                  box.portGuid(),
                  box.description,
                  box.lid,
                  plug.port,
                  up,
                  peer.portGuid(),
                  peer.lid,
                  plug.peerPort,
                  peer.description);
    };
  }

  private Box named(String name) {
    return switches.computeIfAbsent(name, _ -> add(true, name));
  }

  private Box add(boolean isSwitch, String description) {
    boxes.add(new Box(boxes.size() + 1, isSwitch, description, new ArrayList<>()));
    return boxes.getLast();
  }

  private Rack cable(Box one, Box other) {
    int near = one.plugs.size() + 1;
    int far = other.plugs.size() + 1;
    one.plugs.add(new Plug(near, other.lid, far));
    other.plugs.add(new Plug(far, one.lid, near));
    return this;
  }
}
