package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.YamlPatch;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The dimensions and placements of a torus. {@link TopologyEdits} moves its nodes. */
public final class TorusEdits {
  private static final String PLACEMENTS = "placements";
  private static final String DIMS = "dims";

  private TorusEdits() {}

  /**
   * Sets dimensions and nodes together, as Slurm wants a node in every place; x varies fastest. A
   * draft enters the file with placements for one node and for the whole.
   */
  public static Edit setShape(String topology, String torus, TorusPoint dims, List<String> nodes) {
    return new Edit(
        "Set the shape of " + torus,
        (design, cluster) -> {
          Toruses toruses = toruses(cluster, topology, torus);
          Design listed = YamlUnitWriter.withList(design, toruses);
          if (!listed.equals(design)) {
            return setShape(topology, torus, dims, nodes).apply(listed, cluster.after(listed));
          }
          check(cluster, toruses, torus, dims, nodes);
          TopologyUnit unit = toruses.unit(torus).orElseThrow();
          String list = Hostlist.foldInOrder(nodes);
          if (!(unit.declaration() instanceof Mapping written)) {
            YamlUnitWriter units = new YamlUnitWriter(design, toruses);
            new TorusWriter(units).add(torus, dims, nodes);
            return units
                .apply()
                .withNotes(
                    notes ->
                        notes.withTopology(
                            topology, held -> held.withDrafts(without(held.drafts(), torus))));
          }
          YamlPatch yaml = new YamlPatch(new Patch(design));
          if (!toruses.shape(torus).dims().equals(dims)) {
            yaml.put(written, DIMS, TorusWriter.axes(dims));
          }
          if (unit.listed() == null || !unit.listed().names().equals(nodes)) {
            yaml.put(written, "nodes", list);
          }
          return yaml.patch().apply();
        });
  }

  /**
   * Sets the dimensions alone. The last nodes leave, or nodes that are in no torus join, and
   * placements that no longer fit go.
   */
  public static Edit resize(String topology, String torus, TorusPoint dims) {
    return Edit.planned(
        "Resize " + torus,
        cluster -> {
          Toruses toruses = toruses(cluster, topology, torus);
          NodeList listed = toruses.unit(torus).orElseThrow().listed();
          NodeTable table = cluster.nodes();
          List<String> nodes =
              Stream.concat(
                      listed == null ? Stream.empty() : listed.names().stream(),
                      table.names(table.all().minus(toruses.covered())).stream())
                  .limit(dims.volume())
                  .toList();
          Edit shape = setShape(topology, torus, dims, nodes);
          List<TorusPoint> held =
              toruses.shape(torus).placements().stream().map(TorusShape.Placement::dims).toList();
          List<TorusPoint> fitting =
              held.stream().filter(placement -> placement.fitsIn(dims)).toList();
          return fitting.equals(held)
              ? List.of(shape)
              : List.of(
                  shape,
                  setPlacements(topology, torus, fitting.isEmpty() ? List.of(dims) : fitting));
        });
  }

  /** Sets the shapes that jobs may have. Those that stay keep their anchors. */
  public static Edit setPlacements(String topology, String torus, List<TorusPoint> shapes) {
    return new Edit(
        "Set the placements of " + torus,
        (design, cluster) -> {
          Toruses toruses = toruses(cluster, topology, torus);
          TorusShape shape = toruses.shape(torus);
          if (!(toruses.unit(torus).orElseThrow().declaration() instanceof Mapping written)) {
            throw new EditRefused("Give " + torus + " its dimensions and nodes first.");
          }
          for (TorusPoint dims : shapes) {
            if (!isSolid(dims) || !dims.fitsIn(shape.dims())) {
              throw new EditRefused(
                  "A " + dims + " placement does not fit in a " + shape.dims() + " torus.");
            }
          }
          Map<Span, Boolean> removed = new LinkedHashMap<>();
          List<TorusPoint> added = new ArrayList<>(shapes);
          shape
              .placements()
              .forEach(
                  held -> {
                    added.removeIf(held.dims()::equals);
                    if (!shapes.contains(held.dims())) {
                      removed.put(held.declaration().span(), false);
                    }
                  });
          YamlPatch yaml = new YamlPatch(new Patch(design));
          if (!(written.get(PLACEMENTS).orElse(null) instanceof Mapping)) {
            yaml.changeList(written, PLACEMENTS, removed, TorusWriter.placements(added));
          } else if (!removed.isEmpty() || !added.isEmpty()) {
            yaml.put(written, PLACEMENTS, TorusWriter.placements(shapes));
          }
          return yaml.patch().apply();
        });
  }

  private static Toruses toruses(Cluster cluster, String topology, String torus) {
    if (TopologyChange.topology(cluster, topology) instanceof Toruses toruses
        && toruses.unit(torus).isPresent()) {
      return toruses;
    }
    throw new EditRefused("There is no torus " + torus + " in " + topology + ".");
  }

  private static void check(
      Cluster cluster, Toruses toruses, String torus, TorusPoint dims, List<String> nodes) {
    if (!toruses.shape(torus).regions().isEmpty()) {
      throw new EditRefused(
          torus
              + " has gaps, or is made of regions. Fill the gaps first, or change its regions in"
              + " topology.yaml.");
    }
    if (!isSolid(dims)) {
      throw new EditRefused("Each side of a torus must be at least 1.");
    }
    if (dims.volume() != nodes.size() || new HashSet<>(nodes).size() < nodes.size()) {
      throw new EditRefused(
          "A "
              + dims
              + " torus needs "
              + Words.count(dims.volume(), "different node")
              + ", not "
              + new HashSet<>(nodes).size()
              + ".");
    }
    nodes.stream()
        .filter(node -> cluster.nodes().indexOfHost(node) < 0)
        .forEach(node -> NewNames.require(NewNames.nodeProblem(node)));
    NodeSet wanted = cluster.nodes().setOf(nodes);
    for (TopologyUnit other : toruses.units()) {
      if (!other.name().equals(torus) && other.nodes().intersects(wanted)) {
        throw new EditRefused(
            "Two toruses cannot share nodes, and "
                + other.name()
                + " has "
                + NewNames.brief(cluster.nodes().names(other.nodes().intersect(wanted)))
                + ".");
      }
    }
  }

  private static boolean isSolid(TorusPoint dims) {
    return new TorusPoint(1, 1, 1).fitsIn(dims);
  }

  private static Map<String, List<String>> without(Map<String, List<String>> drafts, String name) {
    Map<String, List<String>> rest = new HashMap<>(drafts);
    rest.remove(name);
    return rest;
  }
}
