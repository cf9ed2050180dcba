package dev.slurmloom.edit.partitions;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.HostlistFunction;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.NamedNodes;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** PartitionName lines, and what refers to them. */
public final class PartitionEdits {
  private static final String RECORD = "PartitionName";
  private static final String NODES = "Nodes";
  private static final String DEFAULT = "Default";
  private static final String EXCLUDED = "SuspendExcParts";

  private PartitionEdits() {}

  /** Adds a partition after the others. A design's first one becomes the default. */
  public static Edit add(String name, Collection<String> nodes) {
    return new Edit(
        "Add partition " + name,
        (design, cluster) -> {
          SourceText file = SettingEdits.slurmConf(design);
          requireFree(cluster, name);
          NamedNodes.defined(cluster, nodes);
          NewConfLine line = NewConfLine.of(RECORD, name).with(NODES, Hostlist.fold(nodes));
          List<ConfLine> lines = cluster.conf().records(RECORD);
          if (cluster.partitions().isEmpty()) {
            line = line.with(DEFAULT, "YES");
          } else if (lines.stream()
              .anyMatch(each -> each.isDefault() && each.pair(DEFAULT).isPresent())) {
            line = line.with(DEFAULT, "NO");
          }
          ConfPatch patch = new ConfPatch(design);
          return (lines.isEmpty()
                  ? patch.append(file, line)
                  : patch.insertAfter(lines.getLast(), line))
              .apply();
        });
  }

  public static Edit rename(String name, String newName) {
    return edit(
        "Rename partition " + name,
        name,
        (patch, cluster, partition) -> {
          if (!name.equals(newName)) {
            requireFree(cluster, newName);
            patch.setValue(partition.line().head(), newName);
            replaceMentions(patch, cluster, partition, newName);
          }
        });
  }

  /** Adds a copy under the next free name, right after it, where the same DEFAULT lines apply. */
  public static Edit duplicate(String name) {
    return edit(
        "Duplicate partition " + name,
        name,
        (patch, cluster, partition) -> {
          Map<String, Optional<String>> values =
              Map.of(
                  RECORD,
                      Optional.of(
                          NewNames.next(name, other -> cluster.partition(other).isPresent())),
                  DEFAULT, partition.attributes().inherited(DEFAULT).map(_ -> "NO"));
          ConfLine line = partition.line();
          patch.insertRaw(
              line.span().source(), line.span().end(), NodeLineSplitter.copy(line, values));
        });
  }

  public static Edit delete(String name) {
    return edit(
        "Delete partition " + name,
        name,
        (patch, cluster, partition) -> {
          patch.removeLine(partition.line());
          replaceMentions(patch, cluster, partition, "");
        });
  }

  public static Edit addNodes(String name, Collection<String> nodes) {
    return edit(
        "Add " + NewNames.brief(nodes) + " to " + name,
        name,
        (patch, cluster, partition) ->
            hold(
                patch,
                cluster,
                partition,
                partition.nodes().union(NamedNodes.defined(cluster, nodes)),
                Set.of()));
  }

  /** Where ALL, a node set or a function brings one of the nodes in, it is spelt out without. */
  public static Edit removeNodes(String name, Collection<String> nodes) {
    return edit(
        "Remove " + NewNames.brief(nodes) + " from " + name,
        name,
        (patch, cluster, partition) ->
            hold(
                patch,
                cluster,
                partition,
                partition.nodes().minus(cluster.nodes().setOf(nodes)),
                new HashSet<>(nodes)));
  }

  /**
   * Puts nodes in the partitions named, making those that are new, and takes them out of the others
   * that hold them all.
   */
  public static Edit setMembership(List<String> nodes, List<String> partitions) {
    return Edit.planned(
        "Set the partitions of " + NewNames.brief(nodes),
        cluster -> {
          NodeSet chosen = NamedNodes.defined(cluster, nodes);
          return Stream.concat(
                  partitions.stream().map(name -> join(cluster, name, nodes)),
                  cluster.partitions().stream()
                      .filter(
                          partition ->
                              partition.nodes().containsAll(chosen)
                                  && !partitions.contains(partition.name()))
                      .map(partition -> removeNodes(partition.name(), nodes)))
              .toList();
        });
  }

  /** Sets a key on the partition's own line. Refuses what the release would not start with. */
  public static Edit set(String name, String key, String value) {
    return edit(
        "Set " + key + " of " + name,
        name,
        (patch, cluster, partition) -> {
          NewNames.require(KeyCatalog.refusal(KeyScope.PARTITION, key, value, cluster.release()));
          if (key.equalsIgnoreCase(NODES)) {
            HostlistEditor.parse(value);
          }
          if (!partition.attributes().text(key).equals(Optional.of(value))) {
            patch.set(partition.line(), key, value);
          }
        });
  }

  /** Removes a key from the partition's own line, so that what DEFAULT lines give applies. */
  public static Edit unset(String name, String key) {
    return edit(
        "Remove " + key + " from " + name,
        name,
        (patch, _, partition) -> {
          if (key.equalsIgnoreCase(RECORD)) {
            throw new EditRefused("A partition needs its name.");
          }
          patch.unset(partition.line(), key);
        });
  }

  /** Has a topology place the partition's jobs. Topology= is written only if another would. */
  public static Edit useTopology(String name, String topology) {
    return edit(
        "Set Topology of " + name,
        name,
        (patch, cluster, partition) -> {
          if (cluster.topologies().all().size() > 1
              && !cluster.topologies().of(partition).name().equals(topology)) {
            patch.set(partition.line(), "Topology", topology);
          }
        });
  }

  public static Edit makeDefault(String name) {
    return edit(
        "Make " + name + " the default partition",
        name,
        (patch, cluster, chosen) -> {
          if (!chosen.attributes().isYes(DEFAULT)) {
            patch.set(chosen.line(), DEFAULT, "YES");
          }
          for (Partition other : cluster.partitions()) {
            if (!other.line().equals(chosen.line()) && other.attributes().isYes(DEFAULT)) {
              if (other
                  .attributes()
                  .inherited(DEFAULT)
                  .flatMap(pair -> NumberNotation.bool(pair.value()))
                  .orElse(false)) {
                patch.set(other.line(), DEFAULT, "NO");
              } else {
                patch.unset(other.line(), DEFAULT);
              }
            }
          }
        });
  }

  /** Adds nodes to a partition, which is made if the cluster lacks it. */
  public static Edit join(Cluster cluster, String name, Collection<String> nodes) {
    return cluster.partition(name).isPresent() ? addNodes(name, nodes) : add(name, nodes);
  }

  public static Partition named(Cluster cluster, String name) {
    return cluster
        .partition(name)
        .orElseThrow(() -> new EditRefused("There is no partition " + name + "."));
  }

  private interface Change {
    void make(ConfPatch patch, Cluster cluster, Partition partition);
  }

  private static Edit edit(String title, String name, Change change) {
    return ConfPatch.edit(
        title, (patch, cluster) -> change.make(patch, cluster, named(cluster, name)));
  }

  /**
   * Makes a partition hold just the wanted nodes. A node set or function in its list stays if all
   * of its nodes are wanted.
   */
  public static void hold(
      ConfPatch patch, Cluster cluster, Partition partition, NodeSet wanted, Set<String> dropped) {
    NodeList listed = partition.listed();
    if (wanted.equals(partition.nodes())
        && (listed == null || listed.unknown().stream().noneMatch(dropped::contains))) {
      return;
    }
    NodeTable table = cluster.nodes();
    if (listed != null
        && !listed.isAll()
        && dropped.isEmpty()
        && wanted.containsAll(partition.nodes())) {
      patch.set(
          partition.line(),
          NODES,
          HostlistEditor.add(listed.pair().value(), table.names(wanted.minus(partition.nodes()))));
      return;
    }
    Set<String> kept = new HashSet<>();
    List<NodeSet> covered = new ArrayList<>();
    for (String name : listed == null || listed.isAll() ? List.<String>of() : listed.names()) {
      if (table.indexOf(name) < 0 && !dropped.contains(name)) {
        NodeSet members = standsFor(cluster, name);
        if (wanted.containsAll(members)) {
          kept.add(name);
          covered.add(members);
        }
      } else if (wanted.contains(table.indexOf(name))) {
        kept.add(name);
      }
    }
    kept.addAll(table.names(wanted.minus(NodeSet.unionOf(covered))));
    patch.set(
        partition.line(),
        NODES,
        HostlistEditor.set(listed == null ? "" : listed.pair().value(), kept));
  }

  private static NodeSet standsFor(Cluster cluster, String name) {
    return cluster.namedSets().stream()
        .filter(set -> set.name().equals(name))
        .map(NamedNodeSet::nodes)
        .findFirst()
        .or(
            () ->
                HostlistFunction.parse(name)
                    .flatMap(call -> call.evaluate(cluster.nodes(), cluster.topologies())))
        .orElse(NodeSet.EMPTY);
  }

  /** The empty name removes the mentions. */
  private static void replaceMentions(
      ConfPatch patch, Cluster cluster, Partition partition, String newName) {
    for (ConfLine line : cluster.conf().lines()) {
      if (newName.isEmpty() && line.equals(partition.line())) {
        continue;
      }
      line.pair(line.startsWith(RECORD) ? "Alternate" : EXCLUDED)
          .ifPresent(
              pair -> {
                List<String> names = List.of(pair.value().split(","));
                if (names.contains(partition.name())) {
                  String rest =
                      names.stream()
                          .map(name -> name.equals(partition.name()) ? newName : name)
                          .filter(name -> !name.isEmpty())
                          .collect(Collectors.joining(","));
                  if (rest.isEmpty()) {
                    patch.removePair(line, pair);
                  } else {
                    patch.setValue(pair, rest);
                  }
                }
              });
    }
  }

  private static void requireFree(Cluster cluster, String name) {
    NewNames.require(NewNames.partitionProblem(name));
    if (cluster.partition(name).isPresent()) {
      throw new EditRefused("There is already a partition " + name + ".");
    }
  }
}
