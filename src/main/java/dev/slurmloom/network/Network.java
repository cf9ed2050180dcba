package dev.slurmloom.network;

import dev.slurmloom.hostlist.NaturalOrder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jgrapht.Graph;
import org.jgrapht.graph.AbstractBaseGraph;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DefaultGraphSpecificsStrategy;
import org.jgrapht.graph.DefaultGraphType;
import org.jgrapht.graph.MaskSubgraph;

/**
 * One network, as a multigraph of devices and cables. Hosts are vertices too, but do not forward:
 * what looks for paths uses {@link #switchGraph}.
 */
public final class Network {
  /** Keeps no index by pair of devices, which would double the time to build it. */
  private static final class CableGraph extends AbstractBaseGraph<String, Cable> {
    private static final long serialVersionUID = 1;

    CableGraph() {
      super(null, null, DefaultGraphType.pseudograph(), new DefaultGraphSpecificsStrategy<>());
    }
  }

  private final String name;
  private final String kind;
  private final List<Cable> cables;
  private final Graph<String, Cable> graph;
  private final Map<String, Device> devices;
  private final List<String> hosts;
  private final List<String> switches;
  private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();

  /** The cables must differ from each other, if only by their lines. */
  Network(String name, String kind, List<Cable> cables, Map<String, Device> devices) {
    this.name = name;
    this.kind = kind;
    this.cables = List.copyOf(cables);
    this.devices = devices;
    Graph<String, Cable> built = new CableGraph();
    for (Cable cable : cables) {
      built.addVertex(cable.a().device());
      built.addVertex(cable.b().device());
      built.addEdge(cable.a().device(), cable.b().device(), cable);
    }
    this.graph = new AsUnmodifiableGraph<>(built);
    List<String> sorted = built.vertexSet().stream().sorted(NaturalOrder::compare).toList();
    this.hosts = sorted.stream().filter(device -> !isSwitch(device)).toList();
    this.switches = sorted.stream().filter(this::isSwitch).toList();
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

  /** A view of the switches and the cables between them. */
  public Graph<String, Cable> switchGraph() {
    return new MaskSubgraph<>(graph, device -> !isSwitch(device), _ -> false);
  }

  /** In the order of their rows. */
  public List<Cable> cables() {
    return cables;
  }

  /** Empty for a device that is not on this network. */
  public Set<Cable> cablesOf(String device) {
    return has(device) ? graph.edgesOf(device) : Set.of();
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

  /** Something worked out from this network alone, kept for as long as it is unchanged. */
  public <T> T derived(Class<T> type, Function<Network, T> compute) {
    // Not computeIfAbsent: one derived value may ask for another.
    Object value = derived.get(type);
    if (value == null) {
      Object computed = compute.apply(this);
      value = Objects.requireNonNullElse(derived.putIfAbsent(type, computed), computed);
    }
    return type.cast(value);
  }
}
