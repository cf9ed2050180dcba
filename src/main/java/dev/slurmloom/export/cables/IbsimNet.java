package dev.slurmloom.export.cables;

import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.PortNumbers;
import dev.slurmloom.syntax.InputException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A network as ibsim reads it. Each adapter of a host is an Hca, described as HOST ADAPTER. */
final class IbsimNet {
  private static final int MOST_PORTS = 254;
  private static final int LONGEST_DESCRIPTION = 63;

  /** mlx5_0/2 is the second port of mlx5_0. */
  private static final Pattern ADAPTER_PORT = Pattern.compile("(.*[A-Za-z].*)[/:]([1-4])");

  /**
   * What InfiniBand calls a node: a switch or an adapter, with what is at the far end of each port.
   */
  private record IbNode(
      boolean isSwitch, String id, String description, int ports, SortedMap<Integer, Plug> peers) {}

  private record Plug(IbNode at, int port) {}

  private final Network network;
  private final Map<List<String>, IbNode> nodes = new LinkedHashMap<>();
  private final Map<String, PortNumbers> numbers = new HashMap<>();

  private IbsimNet(Network network) {
    this.network = network;
  }

  static String of(Network network) {
    return new IbsimNet(network).write();
  }

  private String write() {
    for (String device : network.switches()) {
      node(true, List.of(device), network.device(device).ports());
      numbers.put(device, new PortNumbers(network, device));
    }
    // Cables whose switch port is not known take the ports that the others leave.
    Predicate<CableEnd> open = end -> network.isSwitch(end.device()) && end.port().isEmpty();
    Map<Cable, Plug[]> plugs = new LinkedHashMap<>();
    for (boolean late : new boolean[] {false, true}) {
      for (Cable cable : network.cables()) {
        Plug[] ends = plugs.computeIfAbsent(cable, _ -> new Plug[2]);
        List<CableEnd> both = List.of(cable.a(), cable.b());
        for (int at = 0; at < 2; at++) {
          if (open.test(both.get(at)) == late) {
            ends[at] = claim(both.get(at), cable);
          }
        }
      }
    }
    for (Plug[] ends : plugs.values()) {
      ends[0].at.peers.put(ends[0].port, ends[1]);
      ends[1].at.peers.put(ends[1].port, ends[0]);
    }
    StringBuilder text = new StringBuilder();
    for (IbNode each : nodes.values()) {
      int ports = Math.max(each.ports, each.peers.isEmpty() ? 1 : each.peers.lastKey());
      text.append(each.isSwitch ? "Switch\t" : "Hca\t")
          .append(
              "%d \"%s\"\t# \"%s\"\n"
                  .formatted(Math.min(ports, MOST_PORTS), each.id, each.description));
      each.peers.forEach(
          (port, peer) ->
              text.append("[" + port + "]\t\"" + peer.at.id + "\"[" + peer.port + "]\n"));
      text.append('\n');
    }
    return text.toString();
  }

  private Plug claim(CableEnd end, Cable cable) {
    PortNumbers ofSwitch = numbers.get(end.device());
    Plug plug;
    if (ofSwitch == null) {
      Matcher numbered = ADAPTER_PORT.matcher(end.port());
      String adapter =
          numbered.matches()
              ? numbered.group(1)
              : end.port().isEmpty() ? unnamedAdapter(end) : end.port();
      plug =
          new Plug(
              node(false, List.of(end.device(), adapter), 1),
              numbered.matches() ? Integer.parseInt(numbered.group(2)) : 1);
    } else {
      IbNode at = node(true, List.of(end.device()), 0);
      OptionalInt port =
          end.port().isEmpty()
              ? IntStream.rangeClosed(1, MOST_PORTS)
                  .filter(n -> !at.peers.containsKey(n))
                  .findFirst()
              : ofSwitch.of(end.port());
      if (port.orElse(MOST_PORTS + 1) > MOST_PORTS) {
        throw refusal(cable, end + " has no InfiniBand port number from 1 to " + MOST_PORTS);
      }
      plug = new Plug(at, port.orElseThrow());
    }
    if (plug.at.peers.put(plug.port, plug) != null) {
      throw refusal(cable, end + " has two cables");
    }
    return plug;
  }

  private String unnamedAdapter(CableEnd end) {
    return Stream.iterate(1, n -> n + 1)
        .map(n -> "HCA-" + n)
        .filter(name -> !nodes.containsKey(List.of(end.device(), name)))
        .findFirst()
        .orElseThrow();
  }

  private IbNode node(boolean isSwitch, List<String> name, int ports) {
    // ibsim has no way to escape a quote, and cuts off what is long.
    String description = String.join(" ", name).replaceAll("[\"\\p{Cntrl}]", "_");
    return nodes.computeIfAbsent(
        name,
        _ ->
            new IbNode(
                isSwitch,
                (isSwitch ? "S" : "H") + (nodes.size() + 1),
                description.substring(0, Math.min(description.length(), LONGEST_DESCRIPTION)),
                ports,
                new TreeMap<>()));
  }

  private InputException refusal(Cable cable, String cause) {
    return new InputException(
        "The network %s cannot be written for ibsim: %s (the cable from %s)."
            .formatted(network.name(), cause, cable));
  }
}
