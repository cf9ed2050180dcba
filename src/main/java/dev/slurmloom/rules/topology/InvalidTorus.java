package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.TorusShape.Placement;
import dev.slurmloom.cluster.topology.TorusShape.Region;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

final class InvalidTorus implements Rule {
  private static final TorusPoint ONE = new TorusPoint(1, 1, 1);

  /** What is wrong, as a clause after the torus's name, and the words that Slurm logs. */
  private record Fault(Span span, String clause, String logged) {}

  @Override
  public Description description() {
    return new Description(
        "invalid-torus",
        Severity.FATAL,
        "A torus's sides, nodes, regions or placements do not fit together",
        """
        A torus needs x, y and z above 0, and either exactly x*y*z nodes or regions, not both. Regions need \
        exactly as many nodes as cells, and may neither overlap nor stick out. A placement's dims, \
        anchor_seed and anchor_spacing must lie within the torus. No node may be in two toruses.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Toruses toruses : subject.topologies().ofKind(Toruses.class)) {
      if (subject.release().has(Behaviour.TORUSES)
          && TopologyCertainty.membersAreKnown(subject, toruses)) {
        NodeSet earlier = NodeSet.EMPTY;
        for (TopologyUnit torus : toruses.units()) {
          for (Fault fault : faults(subject.nodes(), torus, toruses.shape(torus.name()), earlier)) {
            findings.accept(
                finding(
                        "Torus " + torus.name() + " " + fault.clause,
                        TopologyWording.stops(subject, fault.logged))
                    .at(fault.span)
                    .onUnits(toruses, List.of(torus.name())));
          }
          earlier = earlier.union(torus.nodes());
        }
      }
    }
  }

  private static List<Fault> faults(
      NodeTable nodes, TopologyUnit torus, TorusShape shape, NodeSet earlier) {
    Span name = torus.span().orElse(null);
    if (name == null) {
      return List.of();
    }
    TorusPoint dims = shape.dims();
    if (dims.volume() == 0) {
      return List.of(
          new Fault(
              name,
              "needs dims with x, y and z above 0",
              "Torus3d configuration requires non-zero x,y,z"));
    }
    List<Fault> faults = new ArrayList<>();
    NodeList listed = torus.listed();
    if (torus.declaration() instanceof YamlNode.Mapping entry
        && entry.entry("nodes").isPresent()
        && !shape.regions().isEmpty()) {
      faults.add(
          new Fault(
              name,
              "has both nodes and regions",
              "Torus3d configuration cannot specify both nodes and regions"));
    } else if (listed != null
        && !listed.names().isEmpty()
        && listed.names().size() != dims.volume()) {
      faults.add(
          new Fault(
              listed.pair().valueSpan(),
              "is %s, which takes %s, but lists %d"
                  .formatted(dims, Words.count(dims.volume(), "node"), listed.names().size()),
              "Torus3d dimensions %s=%d do not match node count %d"
                  .formatted(dims, dims.volume(), listed.names().size())));
    }
    BitSet taken = new BitSet();
    shape
        .regions()
        .forEach(region -> regionFault(nodes, dims, region, taken).ifPresent(faults::add));
    shape.placements().forEach(placement -> placementFault(dims, placement).ifPresent(faults::add));
    if (torus.nodes().intersects(earlier)) {
      faults.add(
          new Fault(
              name,
              "shares "
                  + Words.brief(nodes.fold(torus.nodes().intersect(earlier)))
                  + " with an earlier torus",
              "share nodes"));
    }
    return faults;
  }

  private static Optional<Fault> regionFault(
      NodeTable nodes, TorusPoint torus, Region region, BitSet taken) {
    Span span = region.declaration().span();
    NodeList listed = region.listed();
    if (listed == null || listed.pair().value().isEmpty()) {
      return Optional.of(
          new Fault(span, "has a region with no nodes", "Torus3d region missing nodes"));
    }
    if (listed.list().error() != null) {
      return Optional.of(
          new Fault(
              span,
              "has a region whose nodes are no valid host list",
              "hostlist_create error on torus3d region nodes"));
    }
    if (!region.anchor().plus(region.dims()).fitsIn(torus)) {
      return Optional.of(
          new Fault(
              span,
              "is " + torus + ", and a region sticks out of it",
              "Torus3d region dims exceed torus dimensions"));
    }
    List<String> names = listed.names();
    if (names.size() != region.dims().volume()) {
      return Optional.of(
          new Fault(
              span,
              "has a region of %s with %s"
                  .formatted(region.dims(), Words.count(names.size(), "node")),
              "Torus3d region node count does not match dims"));
    }
    int[] cells =
        IntStream.range(0, names.size())
            .filter(i -> nodes.indexOfHost(names.get(i)) >= 0)
            .map(i -> region.positionIn(torus, i))
            .toArray();
    boolean overlaps = Arrays.stream(cells).anyMatch(taken::get);
    Arrays.stream(cells).forEach(taken::set);
    return overlaps
        ? Optional.of(
            new Fault(span, "has regions that overlap", "Torus3d region overlaps existing nodes"))
        : Optional.empty();
  }

  private static Optional<Fault> placementFault(TorusPoint torus, Placement placement) {
    Span span = placement.declaration().span();
    if (placement.dims().volume() == 0) {
      return Optional.of(
          new Fault(
              span,
              "has a placement without x, y and z above 0",
              "Torus3d placement dims must be non-zero"));
    }
    if (!placement.dims().fitsIn(torus)) {
      return Optional.of(
          new Fault(
              span,
              "is %s, too small for a placement of %s".formatted(torus, placement.dims()),
              "Torus3d placement dims exceed torus dimensions"));
    }
    String key =
        !placement.anchorSpacing().fitsIn(torus)
            ? "anchor_spacing"
            : !placement.anchorSeed().plus(ONE).fitsIn(torus) ? "anchor_seed" : "";
    return key.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Fault(
                span,
                "is %s, and a placement's %s lies beyond that".formatted(torus, key),
                "Torus3d placement " + key + " must be within torus dimensions"));
  }

  static boolean hasFaults(NodeTable nodes, Toruses toruses) {
    return toruses.units().stream()
        .anyMatch(
            torus -> !faults(nodes, torus, toruses.shape(torus.name()), NodeSet.EMPTY).isEmpty());
  }
}
