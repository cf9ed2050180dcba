package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyGraph;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.HostName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Gives a switch the links that the switches of its sort have. */
public final class SiblingLinks {
  private SiblingLinks() {}

  /** Links that the switches have already stay. */
  public static Edit link(String topology, List<String> switches) {
    String title = "Link " + NewNames.brief(switches) + " like its siblings";
    return Edit.planned(
        switches.size() == 1 ? title : title.replace(" like its ", " like their "),
        cluster -> {
          Topology tree = TopologyChange.topology(cluster, topology);
          Set<String> chosen = Set.copyOf(switches);
          List<Edit> links = new ArrayList<>();
          for (String name : switches) {
            List<TopologyUnit> siblings = siblings(tree, name, chosen);
            List<String> parents = parents(tree, name, siblings);
            List<String> children = children(tree, name, siblings);
            if (parents.isEmpty() && children.isEmpty()) {
              throw new EditRefused(
                  "No linked switch is named or placed like " + name + ". Use Link to… instead.");
            }
            links.add(TopologyEdits.link(topology, parents, List.of(name)));
            links.add(TopologyEdits.link(topology, List.of(name), children));
          }
          return List.of(Edit.together(title, links));
        });
  }

  /** The parents that a switch would have. */
  public static List<String> parents(Topology tree, String name) {
    return parents(tree, name, siblings(tree, name, Set.of(name)));
  }

  /**
   * The linked switches that share a parent with it; if it has none, those with its name but for
   * the number.
   */
  private static List<TopologyUnit> siblings(Topology tree, String name, Set<String> chosen) {
    TopologyGraph graph = tree.graph();
    List<String> above = graph.parents(name);
    boolean holdsNodes = tree.unit(name).filter(unit -> !unit.nodes().isEmpty()).isPresent();
    return tree.units().stream()
        .filter(unit -> !chosen.contains(unit.name()) && (unit.isLeaf() || !holdsNodes))
        .filter(unit -> !unit.isLeaf() || !graph.isRoot(unit.name()))
        .filter(
            unit ->
                above.isEmpty()
                    ? HostName.of(unit.name()).hasPrefixOf(HostName.of(name))
                    : graph.parents(unit.name()).containsAll(above))
        .toList();
  }

  /** Those of the sibling that comes last before it by name, as a new rack joins the last pod. */
  private static List<String> parents(Topology tree, String name, List<TopologyUnit> siblings) {
    TreeSet<HostName> names = new TreeSet<>();
    siblings.forEach(unit -> names.add(HostName.of(unit.name())));
    HostName before = names.lower(HostName.of(name));
    return names.isEmpty()
        ? List.of()
        : tree.graph().parents((before == null ? names.first() : before).name());
  }

  /** Spines all have the same children. Pods do not, and a new one is given none. */
  private static List<String> children(Topology tree, String name, List<TopologyUnit> siblings) {
    boolean alike =
        siblings.stream().map(unit -> Set.copyOf(unit.children())).distinct().count() == 1;
    return alike && (siblings.size() > 1 || tree.graph().isRoot(siblings.getFirst().name()))
        ? siblings.getFirst().children().stream().filter(child -> !child.equals(name)).toList()
        : List.of();
  }
}
