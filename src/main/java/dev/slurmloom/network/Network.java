package dev.slurmloom.network;

import dev.slurmloom.hostlist.NaturalOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jgrapht.Graph;
import org.jspecify.annotations.Nullable;

/**
 * One network, as a multigraph of devices and cables. Hosts are vertices too, but do not forward:
 * what looks for paths follows {@link NetworkTiers#neighboursOf}.
 */
public final class Network {
  private final String name;
  private final String kind;
  private final CableGraph graph;
  private final Map<String, Device> devices;
  private final Cabling cabling;
  private final List<String> hosts;
  private final List<String> switches;
  private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();

  /** The switches, by the numbers of their vertices. */
  private final BitSet forwards = new BitSet();

  /** What {@link #derivedAt} keeps for each vertex, by its number. */
  private final List<Map<Class<?>, Object>> derivedAt = new ArrayList<>();

  /** Takes over from {@code earlier} what was worked out for devices whose cables are unchanged. */
  Network(
      String name,
      String kind,
      CableGraph graph,
      Map<String, Device> devices,
      Cabling cabling,
      @Nullable Network earlier) {
    this.name = name;
    this.kind = kind;
    this.devices = devices;
    this.cabling = cabling;
    this.graph = graph;
    graph.vertices().forEach(vertex -> forwards.set(vertex.number, isSwitch(vertex.name)));
    boolean sameKinds =
        earlier != null
            && graph.vertexSet().stream()
                .allMatch(
                    device -> !earlier.has(device) || earlier.isSwitch(device) == isSwitch(device));
    for (CableGraph.Vertex vertex : graph.vertices()) {
      CableGraph.Vertex old =
          earlier != null && sameKinds ? earlier.graph.vertex(vertex.name) : null;
      derivedAt.add(
          earlier != null && old != null && areAlike(old.cables, vertex.cables)
              ? earlier.derivedAt.get(old.number)
              : new ConcurrentHashMap<>());
    }
    List<String> sorted = graph.vertexSet().stream().sorted(NaturalOrder::compare).toList();
    this.hosts = sorted.stream().filter(device -> !isSwitch(device)).toList();
    this.switches = sorted.stream().filter(this::isSwitch).toList();
  }

  private static boolean areAlike(List<Cable> before, List<Cable> now) {
    for (int at = 0; at < now.size() && before.size() == now.size(); at++) {
      Cable one = before.get(at);
      Cable other = now.get(at);
      if (!Objects.equals(one.a(), other.a())
          || !Objects.equals(one.b(), other.b())
          || one.gbps() != other.gbps()) {
        return false;
      }
    }
    return before.size() == now.size();
  }

  CableGraph cableGraph() {
    return graph;
  }

  boolean isSwitch(CableGraph.Vertex vertex) {
    return forwards.get(vertex.number);
  }

  /** All networks of its design, on several of which a device may be. */
  public Cabling cabling() {
    return cabling;
  }

  public String name() {
    return name;
  }

  /** Such as InfiniBand; empty if the design does not say. */
  public String kind() {
    return kind;
  }

  public Graph<String, Cable> graph() {
    return graph;
  }

  /** In the order of their rows. */
  public List<Cable> cables() {
    return graph.cables();
  }

  /** Empty for a device that is not on this network. */
  public Set<Cable> cablesOf(String device) {
    return graph.edgesOf(device);
  }

  public boolean has(String device) {
    return graph.containsVertex(device);
  }

  /** For a device of this network. */
  public Device device(String device) {
    return Objects.requireNonNull(devices.get(device), device);
  }

  public boolean isSwitch(String device) {
    return device(device).isSwitch();
  }

  /** In natural order. */
  public List<String> hosts() {
    return hosts;
  }

  /** In natural order. */
  public List<String> switches() {
    return switches;
  }

  public NetworkTiers tiers() {
    return derived(NetworkTiers.class, NetworkTiers::new);
  }

  /**
   * Something worked out from the ends and speeds of one device's cables, which is kept through
   * edits of other cables. It must hold no {@link Cable}, since those move to other lines.
   */
  public <T> T derivedAt(String device, Class<T> type, Function<Set<Cable>, T> compute) {
    CableGraph.Vertex vertex = graph.vertex(device);
    return vertex == null
        ? compute.apply(Set.of())
        : kept(derivedAt.get(vertex.number), type, () -> compute.apply(cablesOf(device)));
  }

  /** Something worked out from this network alone, kept for as long as it is unchanged. */
  public <T> T derived(Class<T> type, Function<Network, T> compute) {
    return kept(derived, type, () -> compute.apply(this));
  }

  private static <T> T kept(Map<Class<?>, Object> derived, Class<T> type, Supplier<T> compute) {
    // Not computeIfAbsent: one derived value may ask for another.
    Object value = derived.get(type);
    if (value == null) {
      Object computed = compute.get();
      value = Objects.requireNonNullElse(derived.putIfAbsent(type, computed), computed);
    }
    return type.cast(value);
  }
}
