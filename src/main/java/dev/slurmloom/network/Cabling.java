package dev.slurmloom.network;

import dev.slurmloom.design.Design;
import dev.slurmloom.syntax.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every network and device of a design, or of a file that is read alone. */
public final class Cabling {
  public static final Cabling NONE = of(List.of(), List.of(), Map.of(), _ -> false);

  private final List<Cable> cables;
  private final Map<String, Device> devices = new LinkedHashMap<>();
  private final Map<String, Network> networks = new LinkedHashMap<>();
  private final List<FabricTable.Fault> faults;
  private final CableRows rows;
  private final Set<String> guessed = new HashSet<>();

  private Cabling(
      List<Cable> cables,
      List<DeviceTable.Listed> listed,
      Map<String, String> kinds,
      Predicate<String> isNode,
      List<FabricTable.Fault> faults,
      CableRows rows,
      @Nullable Cabling earlier) {
    this.rows = rows;
    this.cables = cables;
    this.faults = faults;
    Map<String, DeviceKind> stated = new HashMap<>();
    listed.stream()
        .filter(DeviceTable.Listed::statesKind)
        .forEach(row -> stated.put(row.device().name(), row.device().kind()));
    Map<String, List<Cable>> byNetwork = new LinkedHashMap<>();
    cables.forEach(
        cable -> byNetwork.computeIfAbsent(cable.network(), _ -> new ArrayList<>()).add(cable));
    kinds.keySet().forEach(name -> byNetwork.putIfAbsent(name, List.of()));
    Map<String, CableGraph> graphs = new LinkedHashMap<>();
    byNetwork.forEach((name, own) -> graphs.put(name, new CableGraph(own)));
    Map<String, DeviceKind> found =
        kindsIn(
            graphs.values(),
            name ->
                Optional.ofNullable(stated.get(name))
                    .or(() -> Optional.of(DeviceKind.HOST).filter(_ -> isNode.test(name))));
    for (DeviceTable.Listed row : listed) {
      Device device = row.device();
      devices.put(device.name(), device.withKind(found.getOrDefault(device.name(), device.kind())));
    }
    found.forEach((name, kind) -> devices.computeIfAbsent(name, _ -> Device.of(name, kind)));
    graphs.forEach(
        (name, graph) ->
            networks.put(
                name,
                new Network(
                    name,
                    kinds.getOrDefault(name, ""),
                    graph,
                    devices,
                    this,
                    earlier == null ? null : earlier.networks.get(name))));
  }

  /** Of every cabled device. The cables are only looked at if some kind is not known. */
  private Map<String, DeviceKind> kindsIn(
      Collection<CableGraph> graphs, Function<String, Optional<DeviceKind>> known) {
    Map<String, DeviceKind> kinds = new HashMap<>();
    for (CableGraph graph : graphs) {
      for (String name : graph.vertexSet()) {
        Optional<DeviceKind> kind = known.apply(name);
        if (kind.isEmpty()) {
          Map<String, DeviceKind> all = DeviceKindGuess.of(cables, known);
          all.keySet().stream().filter(each -> known.apply(each).isEmpty()).forEach(guessed::add);
          return all;
        }
        kinds.put(name, kind.get());
      }
    }
    return kinds;
  }

  /**
   * Reads a design's tables, and reuses what they share with these. {@code isNode} says which names
   * are Slurm's nodes, and so hosts.
   */
  public Cabling after(Design design, Predicate<String> isNode) {
    CableRows read = rows.after(design);
    FabricTable<Cable> cables = read.table();
    FabricTable<DeviceTable.Listed> devices = DeviceTable.of(design);
    Map<String, String> kinds = new LinkedHashMap<>();
    design.notes().networks().values().forEach((name, notes) -> kinds.put(name, notes.kind()));
    return new Cabling(
        cables.rows(),
        devices.rows(),
        kinds,
        isNode,
        Stream.concat(cables.faults().stream(), devices.faults().stream()).toList(),
        read,
        this);
  }

  /** The cables.csv of a design that these were read from, or of a later state of it. */
  public FabricTable<Cable> cableTable(Design design) {
    return rows.after(design).table();
  }

  /**
   * Cables that are in no design, such as a dump's. They are numbered afresh.
   *
   * @param devices those whose kind is known
   * @param kinds of the networks, by name
   */
  public static Cabling of(
      List<Cable> cables,
      Collection<Device> devices,
      Map<String, String> kinds,
      Predicate<String> isNode) {
    return ofListed(
        cables,
        devices.stream().map(device -> new DeviceTable.Listed(device, true)).toList(),
        kinds,
        isNode);
  }

  /** The same, where the kinds of some devices are yet to be worked out. */
  public static Cabling ofListed(
      List<Cable> cables,
      List<DeviceTable.Listed> devices,
      Map<String, String> kinds,
      Predicate<String> isNode) {
    return new Cabling(
        IntStream.range(0, cables.size()).mapToObj(at -> cables.get(at).onLine(at + 1)).toList(),
        devices,
        kinds,
        isNode,
        List.of(),
        CableRows.NONE,
        null);
  }

  public boolean isEmpty() {
    return devices.isEmpty() && networks.isEmpty();
  }

  /** Of all networks, in the order of their rows. */
  public List<Cable> cables() {
    return cables;
  }

  /** Those that are listed or cabled. A Slurm node that is neither is not among them. */
  public Collection<Device> devices() {
    return Collections.unmodifiableCollection(devices.values());
  }

  public Optional<Device> device(String name) {
    return Optional.ofNullable(devices.get(name));
  }

  /** The cabled devices that are no nodes, and whose kind no table states. */
  public Set<String> guessedDevices() {
    return Collections.unmodifiableSet(guessed);
  }

  /** Those of them whose kind neither their own names nor their ports' tell. */
  public List<Device> doubtfulDevices() {
    return guessed.stream()
        .filter(name -> DeviceKindGuess.byNames(name, cabledPorts(name)).isEmpty())
        .flatMap(name -> device(name).stream())
        .toList();
  }

  /** False for a name that no table has, as a Slurm node's may be. */
  public boolean isSwitch(String name) {
    return device(name).filter(Device::isSwitch).isPresent();
  }

  /** With its rack and unit if they are known: "leaf1 port 3 (A01, 42)". */
  public String placed(CableEnd end) {
    String place = device(end.device()).map(Device::place).orElse("");
    return end + (place.isEmpty() ? "" : " (" + place + ")");
  }

  /** In the order of their first cables. */
  public List<Network> networks() {
    return List.copyOf(networks.values());
  }

  public Optional<Network> network(String name) {
    return Optional.ofNullable(networks.get(name));
  }

  /** On every network. */
  public List<Cable> cablesOf(String device) {
    List<Cable> own = new ArrayList<>();
    networks.values().forEach(network -> own.addAll(network.cablesOf(device)));
    return own;
  }

  /** The label of each port that has a cable, on every network; empty where it is not known. */
  public List<String> cabledPorts(String device) {
    List<String> labels = new ArrayList<>();
    for (Cable cable : cablesOf(device)) {
      labels.add(cable.at(device).port());
      if (cable.peerOf(device).equals(device)) {
        labels.add(cable.b().port());
      }
    }
    return labels;
  }

  /** Those of a switch's {@link #cabledPorts} that count against its number of ports. */
  public List<String> frontPortsInUse(String device) {
    return PortLabels.onFront(cabledPorts(device));
  }

  /** Throws {@link InputException} at the first row that could not be read. */
  public void requireWhole() {
    if (!faults.isEmpty()) {
      throw new InputException(faults.getFirst().span(), faults.getFirst().cause());
    }
  }

  /** The rows that could not be read. While there are any, cables may be missing here. */
  public List<FabricTable.Fault> faults() {
    return faults;
  }
}
