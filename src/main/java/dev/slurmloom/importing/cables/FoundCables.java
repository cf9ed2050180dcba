package dev.slurmloom.importing.cables;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.tree.HostNameMatcher;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.network.DeviceKindGuess;
import dev.slurmloom.network.DeviceTable;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.SpreadsheetTable;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Gathers what the files of an import say. A cable that is listed from both ends counts once. */
public final class FoundCables {
  private record Ends(String network, CableEnd low, CableEnd high) {
    static Ends of(Cable cable) {
      return cable.a().device().compareTo(cable.b().device()) < 0
          ? new Ends(cable.network(), cable.a(), cable.b())
          : new Ends(cable.network(), cable.b(), cable.a());
    }
  }

  private record Topic(String file, String what) {}

  private final Cluster cluster;
  private final ImportOptions options;
  private final HostNameMatcher hosts;
  private final List<Cable> cables = new ArrayList<>();
  private final Set<Ends> seen = new HashSet<>();
  private final Map<Ends, Integer> portless = new HashMap<>();
  private final Map<CableEnd, Span> plugged = new HashMap<>();
  private final Map<String, Device> devices = new LinkedHashMap<>();
  private final Map<String, DeviceKind> stated = new HashMap<>();
  private final Map<String, DeviceKind> suggested = new HashMap<>();
  private final Map<String, String> kinds = new LinkedHashMap<>();
  private final Set<String> mixed = new LinkedHashSet<>();
  private final Set<String> managing = new HashSet<>();
  private final List<String> notices = new ArrayList<>();
  private final Map<Topic, Set<Integer>> lines = new LinkedHashMap<>();
  private final Set<String> asked = new HashSet<>();
  private final Set<String> nameless = new HashSet<>();
  private boolean isCutShort;

  public FoundCables(Cluster cluster, ImportOptions options) {
    this.cluster = cluster;
    this.options = options;
    this.hosts = new HostNameMatcher(cluster, options);
  }

  public ImportOptions options() {
    return options;
  }

  public HostNameMatcher hosts() {
    return hosts;
  }

  /** Says what kind a network is, such as InfiniBand. */
  public void network(String name, String kind) {
    kinds.putIfAbsent(name, kind);
  }

  /** Says that the input does not keep a network apart from the one that manages it. */
  public void mayHoldManagement(String network) {
    mixed.add(network);
  }

  public void managementSwitch(String device) {
    managing.add(device);
  }

  public void add(Cable written, Span where) {
    Cable cable = written.withEnds(storable(written.a(), where), storable(written.b(), where));
    if (cable.a().device().isEmpty() || cable.b().device().isEmpty()) {
      note(where, "cables to a device with no name are left out");
    } else if (cable.a().device().equals(cable.b().device())) {
      note(where, "cables from a device to itself are left out");
    } else if (isNew(cable)) {
      if (cables.size() == Limits.CABLES) {
        throw new LimitException(where, "the import", Limits.CABLES, "cables");
      }
      cables.add(cable);
      for (CableEnd end : List.of(cable.a(), cable.b())) {
        Span first = end.port().isEmpty() ? null : plugged.putIfAbsent(end, where);
        if (first != null) {
          note(first, "a port has more than one cable");
          note(where, "a port has more than one cable");
        }
      }
    }
  }

  /** As cables.csv will give it back, where a port such as N/A is none. */
  private static CableEnd storable(CableEnd end, Span where) {
    try {
      return new CableEnd(
          SpreadsheetTable.asRead(end.device()),
          CableCells.port(SpreadsheetTable.asRead(end.port())));
    } catch (CableCells.BadCell e) {
      throw new InputException(where, String.valueOf(e.getMessage()));
    }
  }

  /** Without ports, rows in one direction are parallel cables, and those back are the same ones. */
  private boolean isNew(Cable cable) {
    if (!cable.a().port().isEmpty() || !cable.b().port().isEmpty()) {
      return seen.add(Ends.of(cable));
    }
    return portless.merge(new Ends(cable.network(), cable.a(), cable.b()), 1, Integer::sum)
        > portless.getOrDefault(new Ends(cable.network(), cable.b(), cable.a()), 0);
  }

  /** A device as a list of devices or a dump has it. */
  public void describe(Device device, boolean statesKind) {
    devices.put(device.name(), device);
    if (statesKind) {
      stated.put(device.name(), device.kind());
    }
  }

  /** The first place that is given for a device stays. */
  public void place(String device, String rack, int unit) {
    devices.computeIfAbsent(device, _ -> Device.of(device, DeviceKind.HOST).placed(rack, unit, 0));
  }

  public void state(String device, DeviceKind kind) {
    stated.putIfAbsent(device, kind);
  }

  /** Counts only where the names of the device and its ports tell nothing. */
  public void suggest(String device, DeviceKind kind) {
    suggested.merge(device, kind, (one, other) -> one == other ? one : DeviceKind.SWITCH);
  }

  /**
   * Notes a device that has reported all its ports, so that a cable which it lacks is really
   * absent.
   */
  public void asked(String device) {
    asked.add(device);
  }

  void nameless(String adapter) {
    nameless.add(adapter);
  }

  void cutShort() {
    isCutShort = true;
  }

  public void note(String sentence) {
    notices.add(sentence);
  }

  /** What is said of several lines of a file becomes one sentence. */
  public void note(Span where, String what) {
    lines.computeIfAbsent(new Topic(where.file(), what), _ -> new TreeSet<>()).add(where.line());
  }

  /** Throws {@link InputException} if the files hold no cable. */
  public ImportedCables result(String files) {
    lines.forEach(
        (topic, numbers) ->
            note(
                "%s: %s: %s %s."
                    .formatted(
                        topic.file(),
                        topic.what(),
                        numbers.size() == 1 ? "line" : "lines",
                        Words.some(numbers))));
    if (cables.isEmpty() && devices.isEmpty()) {
      throw new InputException(
          (files + ": no cable is listed. " + String.join(" ", notices)).strip());
    }
    Set<String> used = cables.stream().map(Cable::network).collect(Collectors.toSet());
    kinds.keySet().retainAll(used);
    Cabling cabling = Cabling.ofListed(cables, listed(), kinds, this::isNode);
    noteGuesses(cabling);
    for (String network : mixed) {
      cabling = ManagementSwitches.setApart(cabling, network, managing, this::note);
    }
    return new ImportedCables(
        cabling, new CableCoverage(asked, nameless, isCutShort), List.copyOf(notices));
  }

  private boolean isNode(String device) {
    return cluster.nodes().indexOf(device) >= 0;
  }

  /** The design's own devices.csv overrules the input. */
  private List<DeviceTable.Listed> listed() {
    Map<String, List<String>> ports = new LinkedHashMap<>();
    devices.keySet().forEach(device -> ports.put(device, new ArrayList<>()));
    for (Cable cable : cables) {
      for (CableEnd end : List.of(cable.a(), cable.b())) {
        ports.computeIfAbsent(end.device(), _ -> new ArrayList<>()).add(end.port());
      }
    }
    List<DeviceTable.Listed> listed = new ArrayList<>();
    ports.forEach(
        (name, own) -> {
          cluster
              .cabling()
              .device(name)
              .filter(held -> held.line() > 0)
              .ifPresent(held -> stated.put(name, held.kind()));
          if (cluster.cabling().isSwitch(name)) {
            stated.putIfAbsent(name, DeviceKind.SWITCH);
          }
          DeviceKind kind = stated.get(name);
          if (kind == null && !isNode(name) && DeviceKindGuess.byNames(name, own).isEmpty()) {
            kind = suggested.get(name);
          }
          Device device = devices.getOrDefault(name, Device.of(name, DeviceKind.HOST));
          listed.add(
              new DeviceTable.Listed(kind == null ? device : device.withKind(kind), kind != null));
        });
    return listed;
  }

  private void noteGuesses(Cabling cabling) {
    guessNotice(
            cabling.devices().stream()
                .filter(device -> !stated.containsKey(device.name()) && !isNode(device.name()))
                .toList())
        .ifPresent(this::note);
  }

  /** Says what some devices were taken for; empty if there are none. */
  public static Optional<String> guessNotice(List<Device> devices) {
    Map<DeviceKind, List<String>> guessed = new TreeMap<>();
    for (Device device : devices) {
      guessed.computeIfAbsent(device.kind(), _ -> new ArrayList<>()).add(device.name());
    }
    List<String> parts = new ArrayList<>();
    guessed.forEach(
        (kind, names) ->
            parts.add(Words.count(names.size(), kind.word()) + " (" + folded(names) + ")"));
    return parts.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "By their names, ports and cables, these are taken for "
                + String.join(" and ", parts)
                + ". The kind column of fabric/devices.csv overrules that.");
  }

  static String folded(Collection<String> devices) {
    return devices.stream().allMatch(HostNameMatcher::isValid)
        ? Words.hosts(devices)
        : Words.some(devices.stream().sorted(NaturalOrder::compare).toList());
  }
}
