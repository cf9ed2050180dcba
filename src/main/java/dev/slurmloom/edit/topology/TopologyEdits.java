package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.Position;
import dev.slurmloom.design.notes.TopologyNotes;
import dev.slurmloom.edit.BatchableChange;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.syntax.ConfLine;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The switches, blocks, rings and toruses of a topology, in topology.conf and topology.yaml alike.
 * The first parameter is always the topology's name. A unit with nothing under it is a draft, kept
 * in the notes; it enters the file with its first node or child, and leaves it with its last.
 */
public final class TopologyEdits {
  private TopologyEdits() {}

  /** Adds drafts. */
  public static Edit addUnits(String topology, List<String> names) {
    return TopologyChange.edit(
        "Add " + NewNames.brief(names), topology, change -> names.forEach(change::add));
  }

  /** Adds a leaf, block or ring, and moves nodes to it. */
  public static Edit addLeaf(String topology, String name, Collection<String> nodes) {
    return TopologyChange.edit(
        "Add " + name, topology, change -> change.move(nodes, change.add(name)));
  }

  /** Puts every child under every parent. {@link EditRefused#kind} tells the refusals apart. */
  public static Edit link(
      String topology, Collection<String> parents, Collection<String> children) {
    return TopologyChange.edit(
        "Link " + NewNames.brief(children) + " to " + NewNames.brief(parents),
        topology,
        change -> change.link(parents, children));
  }

  /** Moves a leaf's nodes to a new leaf under it, so that it can take further children. */
  public static Edit splitLeaf(String topology, String leaf) {
    return TopologyChange.edit(
        "Split " + leaf,
        topology,
        change -> {
          EditedUnit upper = change.unit(leaf);
          if (upper.holdsNodes()) {
            List<String> nodes = upper.nodeNames();
            EditedUnit lower =
                change.add(NewNames.free(leaf + "-nodes", change.units::containsKey));
            lower.setNodes(upper.nodes);
            change.takeOff(List.of(upper), nodes);
            change.put(lower, nodes);
            change.link(List.of(leaf), List.of(lower.name));
          }
        });
  }

  /** Removes the links that there are; a child need not be defined. */
  public static Edit unlink(
      String topology, Collection<String> parents, Collection<String> children) {
    return TopologyChange.edit(
        "Unlink " + NewNames.brief(children) + " from " + NewNames.brief(parents),
        topology,
        change -> parents.forEach(parent -> change.unlink(parent, children)));
  }

  /** Links parents to one child in place of another, which need not be defined. */
  public static Edit replaceChild(
      String topology, Collection<String> parents, String old, String child) {
    return TopologyChange.edit(
        "Change to " + child,
        topology,
        change -> {
          change.link(parents, List.of(child));
          parents.forEach(parent -> change.unlink(parent, Set.of(old)));
        });
  }

  public static Edit setChildren(String topology, String parent, Collection<String> children) {
    return TopologyChange.edit(
        "Set the children of " + parent,
        topology,
        change -> {
          Set<String> gone = new HashSet<>(change.graph.children(change.unit(parent).name));
          children.forEach(gone::remove);
          change.unlink(parent, gone);
          change.link(List.of(parent), children);
        });
  }

  public static Edit setParents(
      String topology, Collection<String> children, Collection<String> parents) {
    return TopologyChange.edit(
        "Set the parents of " + NewNames.brief(children),
        topology,
        change -> {
          for (String child : children) {
            change.graph.parents(change.unit(child).name).stream()
                .filter(parent -> !parents.contains(parent))
                .forEach(parent -> change.unlink(parent, List.of(child)));
          }
          change.link(
              parents.stream()
                  .filter(
                      parent ->
                          !change.graph.notUnder(change.unit(parent).name, children).isEmpty())
                  .toList(),
              children);
        });
  }

  /** Puts nodes on one leaf, and takes them off all others. */
  public static Edit moveNodes(String topology, Collection<String> nodes, String leaf) {
    return TopologyChange.edit(
        "Move " + NewNames.brief(nodes) + " to " + leaf,
        topology,
        change -> change.move(nodes, change.unit(leaf)));
  }

  /**
   * Moves nodes to a position in a ring or torus, counted from 0, and those after it. A ring makes
   * room for them. In a torus they change places with the nodes that are there.
   */
  public static Edit moveNodes(
      Topology topology, Collection<String> nodes, String unit, int position) {
    return TopologyChange.edit(
        "Move %s to position %s of %s"
            .formatted(NewNames.brief(nodes), topology.positionName(unit, position), unit),
        topology.name(),
        change -> change.unit(unit).takeAt(change, Hostlist.sort(nodes), position));
  }

  /** Puts each new node on the units that hold its model, given the copy of each model. */
  public static Edit placeCopies(String topology, Map<String, String> copyOf) {
    return TopologyChange.edit(
        "Place " + NewNames.brief(copyOf.values()),
        topology,
        change -> {
          NodeTable table = change.cluster.nodes();
          NodeSet models = table.setOf(copyOf.keySet());
          for (TopologyUnit unit : change.topology.units()) {
            change.put(
                change.unit(unit.name()),
                table.names(unit.nodes().intersect(models)).stream().map(copyOf::get).toList());
          }
        });
  }

  /** Takes names off every list of the topology file, and leaves their node lines alone. */
  public static Edit unlist(String topology, Collection<String> nodes) {
    return TopologyChange.edit(
        "Unlist " + NewNames.brief(nodes),
        topology,
        change -> change.takeOff(change.units.values(), nodes));
  }

  /** Puts nodes that are on no leaf on one. */
  public static Edit placeNodes(String topology, Collection<String> nodes, String leaf) {
    return TopologyChange.edit(
        "Add " + NewNames.brief(nodes) + " to " + leaf,
        topology,
        change -> change.put(change.unit(leaf), nodes));
  }

  /** Leaves each of some nodes on the first leaf that holds it, and takes it off the others. */
  public static Edit keepOnFirstLeaf(String topology, Collection<String> nodes) {
    return TopologyChange.edit(
        "Keep each on its first leaf",
        topology,
        change -> {
          Set<String> shared = new HashSet<>(nodes);

          for (EditedUnit edited : change.units.values()) {
            List<String> again =
                edited.nodeNames().stream()
                    .filter(
                        node ->
                            shared.contains(node)
                                && change.moves.putIfAbsent(node, edited.name) != null)
                    .toList();
            if (!again.isEmpty()) {
              change.takeOff(List.of(edited), again);
            }
          }
        });
  }

  /** Takes nodes off one leaf, whatever others hold them. */
  public static Edit takeOff(String topology, Collection<String> nodes, String leaf) {
    return TopologyChange.edit(
        "Take off " + leaf,
        topology,
        change -> {
          change.takeOff(List.of(change.unit(leaf)), nodes);
          nodes.forEach(node -> change.moves.put(node, ""));
        });
  }

  /** Takes names off every leaf, whether or not slurm.conf defines them. */
  public static Edit unplaceNodes(String topology, Collection<String> nodes) {
    return TopologyChange.edit(
        "Unplace " + NewNames.brief(nodes), topology, change -> change.takeOffOthers(nodes, ""));
  }

  /** Makes a leaf hold just these nodes, a ring in this order. New ones leave other leaves. */
  public static Edit setNodes(String topology, String leaf, Collection<String> nodes) {
    return TopologyChange.edit(
        "Set the nodes of " + leaf,
        topology,
        change -> {
          EditedUnit edited = change.unit(leaf);
          List<String> wanted = nodes.stream().map(edited::nodeName).distinct().toList();
          Set<String> gone = new LinkedHashSet<>(edited.nodeNames());
          List<String> added = wanted.stream().filter(node -> !gone.contains(node)).toList();
          wanted.forEach(gone::remove);
          change.takeOff(List.of(edited), gone);
          gone.forEach(node -> change.moves.put(node, ""));
          change.takeOffOthers(added, leaf);
          change.put(edited, added);
          edited.arrange(wanted);
        });
  }

  /** Deals nodes out in consecutive runs, as even as can be; the first leaves take any more. */
  public static Edit dealNodes(String topology, List<String> nodes, List<String> leaves) {
    return TopologyChange.edit(
        "Deal " + NewNames.brief(nodes) + " over " + NewNames.brief(leaves),
        topology,
        change -> {
          if (leaves.isEmpty()) {
            throw new EditRefused("Choose the leaves to deal the nodes over.");
          }
          change.takeOffOthers(nodes, "");
          int start = 0;
          for (int i = 0; i < leaves.size(); i++) {
            int end = start + Math.ceilDiv(nodes.size() - start, leaves.size() - i);
            change.put(change.unit(leaves.get(i)), nodes.subList(start, end));
            start = end;
          }
        });
  }

  public static Edit rename(String topology, String unit, String newName) {
    return rename(topology, List.of(unit), List.of(newName));
  }

  /**
   * Renames units wherever they are mentioned: parents, node lines, host list functions, notes. Old
   * and new names pair by position.
   */
  public static Edit rename(String topology, List<String> units, List<String> newNames) {
    return Edit.joinable(
        "Rename " + NewNames.brief(units), new Renaming(topology), new NamePairs(units, newNames));
  }

  private record NamePairs(List<String> units, List<String> names) {}

  private record Renaming(String topology) implements BatchableChange.Maker<NamePairs> {
    @Override
    public Design make(Design design, Cluster cluster, List<NamePairs> parts) {
      return UnitRenamer.rename(
          design,
          cluster,
          TopologyChange.topology(cluster, topology),
          parts.stream().flatMap(part -> part.units.stream()).toList(),
          parts.stream().flatMap(part -> part.names.stream()).toList());
    }
  }

  /** A leaf's nodes are left under no switch, and a parent with no child left becomes a draft. */
  public static Edit delete(String topology, Collection<String> units) {
    return TopologyChange.deletion("Delete " + NewNames.brief(units), topology, units);
  }

  /**
   * Adds a copy of each unit under the next free name, with the same parents and children but no
   * nodes. Units that are copied together are linked to each other's copies.
   */
  public static Edit duplicate(String topology, Collection<String> units) {
    return TopologyChange.edit(
        "Duplicate " + NewNames.brief(units), topology, change -> UnitCopier.copy(change, units));
  }

  /** Sets LinkSpeed, which only topology.conf has; a blank value removes it. */
  public static Edit setLinkSpeed(String topology, Collection<String> switches, String speed) {
    return new Edit(
        "Set the link speed of " + NewNames.brief(switches),
        (design, cluster) -> {
          Topology tree = TopologyChange.topology(cluster, topology);
          ConfPatch patch = new ConfPatch(design);
          for (String name : switches) {
            if (!(tree.unit(name).map(TopologyUnit::declaration).orElse(null)
                    instanceof ConfLine line)
                || !tree.kind().hasLinks()) {
              throw new EditRefused(
                  "Only a switch that is written in topology.conf has a link speed, and "
                      + name
                      + " is not.");
            }
            if (speed.isBlank()) {
              patch.unset(line, "LinkSpeed");
            } else {
              NewNames.require(
                  KeyCatalog.refusal(
                      KeyScope.SWITCH, "LinkSpeed", speed.strip(), cluster.release()));
              patch.set(line, "LinkSpeed", speed.strip());
            }
          }
          return patch.apply();
        });
  }

  /**
   * Labels an island, given its units with the top one first; a blank kind brings the guess back.
   */
  public static Edit setFabricKind(String topology, List<String> units, String kind) {
    return ofNotes(
        "Set the fabric kind",
        topology,
        notes -> {
          TopologyNotes cleared = notes;
          for (String unit : units) {
            cleared = cleared.withFabricKind(unit, null);
          }
          return kind.isBlank() || units.isEmpty()
              ? cleared
              : cleared.withFabricKind(units.getFirst(), kind.strip());
        });
  }

  public static Edit pin(String topology, Map<String, Position> positions) {
    return ofNotes(
        "Move " + NewNames.brief(positions.keySet()),
        topology,
        notes -> notes.withPositions(positions));
  }

  /** Sets TopologyPlugin to the plugin that reads what topology.conf holds. */
  public static Edit enable(String topology) {
    return new Edit(
        "Switch the topology on",
        (design, cluster) -> {
          Topology chosen = TopologyChange.topology(cluster, topology);
          if (chosen.entry().isPresent() || chosen.kind() == TopologyKind.FLAT) {
            throw new EditRefused("TopologyPlugin only switches on what topology.conf holds.");
          }
          return SettingEdits.set("TopologyPlugin", "topology/" + chosen.kind().plugin())
              .apply(design, cluster);
        });
  }

  private static Edit ofNotes(String title, String topology, UnaryOperator<TopologyNotes> change) {
    return Edit.ofNotes(title, notes -> notes.withTopology(topology, change));
  }
}
