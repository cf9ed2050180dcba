package dev.slurmloom.network;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jgrapht.GraphType;
import org.jgrapht.graph.AbstractGraph;
import org.jgrapht.graph.DefaultGraphType;
import org.jspecify.annotations.Nullable;

/**
 * The multigraph of a network, which cannot be changed. Every cable edit makes a new one, so it is
 * only each device's list of cables: JGraphT's own graphs take ten times as long to build.
 */
final class CableGraph extends AbstractGraph<String, Cable> {
  /** A device with its cables, and the device at the far end of each. */
  static final class Vertex {
    final String name;
    final int number;
    final List<Cable> cables = new ArrayList<>();
    final List<Vertex> peers = new ArrayList<>();

    Vertex(String name, int number) {
      this.name = name;
      this.number = number;
    }
  }

  private final List<Cable> cables;
  private final Map<String, Vertex> vertices = new LinkedHashMap<>();

  /** The cables must differ from each other, if only by their lines. */
  CableGraph(List<Cable> cables) {
    this.cables = Collections.unmodifiableList(cables);
    for (Cable cable : cables) {
      Vertex a = meet(cable.a().device());
      Vertex b = meet(cable.b().device());
      a.cables.add(cable);
      a.peers.add(b);
      if (!a.equals(b)) {
        b.cables.add(cable);
        b.peers.add(a);
      }
    }
  }

  private Vertex meet(String name) {
    Vertex vertex = vertices.get(name);
    if (vertex == null) {
      vertex = new Vertex(name, vertices.size());
      vertices.put(name, vertex);
    }
    return vertex;
  }

  List<Cable> cables() {
    return cables;
  }

  /** By their numbers. */
  Collection<Vertex> vertices() {
    return vertices.values();
  }

  @Nullable Vertex vertex(String name) {
    return vertices.get(name);
  }

  private Set<Cable> asSet(List<Cable> some, Predicate<Cable> contains) {
    return new AbstractSet<>() {
      @Override
      public Iterator<Cable> iterator() {
        return Collections.unmodifiableList(some).iterator();
      }

      @Override
      public Stream<Cable> stream() {
        return some.stream();
      }

      @Override
      public boolean contains(@Nullable Object other) {
        return other instanceof Cable cable && contains.test(cable);
      }

      @Override
      public int size() {
        return some.size();
      }
    };
  }

  /** Empty for a name that is no vertex. */
  @Override
  public Set<Cable> edgesOf(String device) {
    Vertex vertex = vertices.get(device);
    return vertex == null ? Set.of() : asSet(vertex.cables, vertex.cables::contains);
  }

  @Override
  public Set<Cable> edgeSet() {
    return asSet(cables, this::containsEdge);
  }

  @Override
  public Set<String> vertexSet() {
    return Collections.unmodifiableSet(vertices.keySet());
  }

  @Override
  public boolean containsVertex(String device) {
    return vertices.containsKey(device);
  }

  @Override
  public boolean containsEdge(Cable cable) {
    return edgesOf(cable.a().device()).contains(cable);
  }

  @Override
  public Set<Cable> getAllEdges(String one, String other) {
    return edgesOf(one).stream()
        .filter(cable -> cable.peerOf(one).equals(other))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  @Override
  public @Nullable Cable getEdge(String one, String other) {
    return getAllEdges(one, other).stream().findFirst().orElse(null);
  }

  @Override
  public int degreeOf(String device) {
    return edgesOf(device).size() + getAllEdges(device, device).size();
  }

  @Override
  public int inDegreeOf(String device) {
    return degreeOf(device);
  }

  @Override
  public int outDegreeOf(String device) {
    return degreeOf(device);
  }

  @Override
  public Set<Cable> incomingEdgesOf(String device) {
    return edgesOf(device);
  }

  @Override
  public Set<Cable> outgoingEdgesOf(String device) {
    return edgesOf(device);
  }

  @Override
  public String getEdgeSource(Cable cable) {
    return cable.a().device();
  }

  @Override
  public String getEdgeTarget(Cable cable) {
    return cable.b().device();
  }

  @Override
  public GraphType getType() {
    return DefaultGraphType.pseudograph().asUnmodifiable();
  }

  @Override
  public double getEdgeWeight(Cable cable) {
    return DEFAULT_EDGE_WEIGHT;
  }

  @Override
  public @Nullable Supplier<String> getVertexSupplier() {
    return null;
  }

  @Override
  public @Nullable Supplier<Cable> getEdgeSupplier() {
    return null;
  }

  @Override
  public Cable addEdge(String one, String other) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean addEdge(String one, String other, Cable cable) {
    throw new UnsupportedOperationException();
  }

  @Override
  public String addVertex() {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean addVertex(String device) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Cable removeEdge(String one, String other) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean removeEdge(Cable cable) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean removeVertex(String device) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void setEdgeWeight(Cable cable, double weight) {
    throw new UnsupportedOperationException();
  }
}
