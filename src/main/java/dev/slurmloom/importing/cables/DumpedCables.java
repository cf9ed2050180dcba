package dev.slurmloom.importing.cables;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.dump.DumpedFabric;
import dev.slurmloom.importing.dump.DumpedLink;
import dev.slurmloom.importing.dump.FabricDevice;
import dev.slurmloom.importing.tree.HostNameMatcher;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.importing.tree.SwitchNames;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.network.tree.UniqueSwitchNames;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a dump into cables and devices. The adapters of a host become its ports. */
public final class DumpedCables {
  /** The name of a dump's network, unless the user or the design has another. */
  public static final String NETWORK = "ib";

  private static final Pattern MODEL =
      Pattern.compile(
          "MF\\d+;[^:]*:([\\w-]+)(?:/([LS])\\d+)?.*|((?:Voltaire|Mellanox) \\d+\\w*).*"
              + "|(\\w[\\w-]*) (?:- )?Mellanox Technologies");

  private record Plug(FabricDevice adapter, DumpedLink link, CableEnd end) {}

  private final DumpedFabric dump;
  private final FoundCables found;
  private final ImportOptions options;
  private final Map<String, String> switchNames;
  private final Set<String> leftOut = new HashSet<>();

  private DumpedCables(DumpedFabric dump, FoundCables found) {
    this.dump = dump;
    this.found = found;
    this.options = found.options();
    this.switchNames = new HashMap<>(SwitchNames.of(dump.switches(), options.names()));
  }

  public static void read(List<SourceText> files, FoundCables found) {
    new DumpedCables(DumpedFabric.read(files), found).addCables(files.getFirst().span(0, 0));
  }

  private void addCables(Span where) {
    found.network(NETWORK, "InfiniBand");
    dump.switches().stream()
        .filter(device -> options.ignores(device, nameOf(device.id())))
        .forEach(device -> leftOut.add(device.id()));
    List<DumpedLink> links =
        dump.cables().stream()
            .filter(link -> !leftOut.contains(link.switchId()) && !leftOut.contains(link.peerId()))
            .filter(link -> !dump.device(link.peerId()).isInsideSwitch())
            .toList();
    List<Plug> plugs = plugs(links);
    Set<String> hosts = plugs.stream().map(plug -> plug.end.device()).collect(Collectors.toSet());
    switchNames.replaceAll((_, name) -> hosts.contains(name) ? name + "-switch" : name);
    dump.wholeSwitches().forEach(device -> found.asked(nameOf(device.id())));
    if (dump.isCutShort()) {
      found.cutShort();
    }
    describeSwitches(links);
    describeHosts(plugs);
    List<Cable> between = new ArrayList<>();
    for (DumpedLink link : links) {
      if (switchNames.containsKey(link.peerId())) {
        CableEnd far = new CableEnd(nameOf(link.peerId()), Integer.toString(link.peerPort()));
        between.add(Cable.between(NETWORK, near(link), far, link.gbps()));
      }
    }
    plugs.stream()
        .sorted(Comparator.comparing(Plug::end))
        .forEach(
            plug ->
                found.add(
                    Cable.between(NETWORK, plug.end, near(plug.link), plug.link.gbps()), where));
    between.sort(Comparator.comparing(Cable::a));
    Set<CableEnd> loops = new TreeSet<>();
    for (Cable cable : between) {
      if (cable.a().device().equals(cable.b().device())) {
        loops.add(cable.a());
      } else {
        found.add(cable, where);
      }
    }
    if (!loops.isEmpty()) {
      found.note("Cables from a switch to itself are left out: " + Words.some(loops) + ".");
    }
  }

  private String nameOf(String switchId) {
    return Objects.requireNonNull(switchNames.get(switchId));
  }

  private CableEnd near(DumpedLink link) {
    return new CableEnd(nameOf(link.switchId()), Integer.toString(link.port()));
  }

  /** Two adapters that would be the same port of a host are told apart by their GUIDs. */
  private List<Plug> plugs(List<DumpedLink> links) {
    List<Plug> plugs =
        links.stream()
            .filter(link -> !switchNames.containsKey(link.peerId()))
            .flatMap(link -> plug(dump.device(link.peerId()), link).stream())
            .toList();
    Map<CableEnd, Long> uses =
        plugs.stream().collect(Collectors.groupingBy(Plug::end, Collectors.counting()));
    return plugs.stream()
        .map(
            plug ->
                uses.getOrDefault(plug.end, 0L) == 1
                    ? plug
                    : new Plug(
                        plug.adapter,
                        plug.link,
                        new CableEnd(plug.end.device(), plug.end.port() + "@" + id(plug.adapter))))
        .toList();
  }

  private Optional<Plug> plug(FabricDevice adapter, DumpedLink link) {
    Optional<String> mapped = options.names().nameOf(adapter, link);
    if (options.ignores(adapter, mapped.orElse(adapter.description()))) {
      return Optional.empty();
    }
    Optional<String> described = found.hosts().described(adapter.description());
    Optional<String> host =
        mapped
            .flatMap(HostNameMatcher::firstWord)
            .or(() -> described)
            .filter(_ -> adapter.kind() == FabricDevice.Kind.ADAPTER);
    String name =
        mapped
            .flatMap(text -> adapterName(text, text.split("\\s", 2)[0]))
            .or(() -> described.flatMap(word -> adapterName(adapter.description(), word)))
            .orElse("");
    String standIn = adapter.kind().name().toLowerCase(Locale.ROOT) + "-" + id(adapter);
    if (host.isEmpty()) {
      found.nameless(standIn);
    }
    String number = Integer.toString(link.peerPort());
    return Optional.of(
        new Plug(
            adapter,
            link,
            new CableEnd(
                host.map(found.hosts()::deviceName).orElse(standIn),
                name.isEmpty() ? number : link.peerPort() > 1 ? name + "/" + number : name)));
  }

  /** What a description says besides the host: mlx5_0 in "node7 mlx5_0". */
  private static Optional<String> adapterName(String description, String host) {
    return Arrays.stream(description.split("\\s+"))
        .filter(word -> !word.startsWith(host) && word.chars().anyMatch(Character::isLetterOrDigit))
        .findFirst();
  }

  private static String id(FabricDevice device) {
    return UniqueSwitchNames.clean(device.id());
  }

  private void describeHosts(List<Plug> plugs) {
    Map<String, FabricDevice> first = new TreeMap<>(NaturalOrder::compare);
    plugs.stream()
        .sorted(Comparator.comparing(Plug::end))
        .forEach(plug -> first.putIfAbsent(plug.end.device(), plug.adapter));
    first.forEach(
        (name, adapter) ->
            found.describe(Device.of(name, DeviceKind.HOST).withGuid(guid(adapter)), true));
  }

  private void describeSwitches(List<DumpedLink> links) {
    Map<String, Integer> highest =
        links.stream().collect(Collectors.toMap(DumpedLink::switchId, DumpedLink::port, Math::max));
    dump.switches().stream()
        .filter(device -> !leftOut.contains(device.id()))
        .sorted(Comparator.comparing(device -> nameOf(device.id()), NaturalOrder::compare))
        .forEach(
            device -> {
              int ports = dump.portCount(device);
              // The odd one is inside the switch, and leads to its aggregation node.
              boolean hasInner =
                  ports > 36 && ports % 2 == 1 && highest.getOrDefault(device.id(), 0) < ports;
              found.describe(
                  Device.of(nameOf(device.id()), DeviceKind.SWITCH)
                      .withModel(model(device), hasInner ? ports - 1 : ports)
                      .withGuid(guid(device)),
                  true);
            });
  }

  private static String guid(FabricDevice device) {
    return device.guid().isPresent() ? device.address() : "";
  }

  /** A director shows as its chips, which must not be counted as so many directors. */
  private static String model(FabricDevice device) {
    Matcher model = MODEL.matcher(device.description());
    if (!model.matches()) {
      return "";
    }
    if (model.group(1) == null) {
      return Objects.requireNonNullElse(model.group(3), model.group(4));
    }
    return model.group(2) == null
        ? model.group(1)
        : model.group(1) + (model.group(2).equals("L") ? " leaf chip" : " spine chip");
  }
}
