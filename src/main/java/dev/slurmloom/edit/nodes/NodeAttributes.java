package dev.slurmloom.edit.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.syntax.Pair;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What node lines say about particular nodes. */
final class NodeAttributes {
  private NodeAttributes() {}

  static boolean isPositional(String key) {
    return NodeLineSplitter.POSITIONAL.stream().anyMatch(key::equalsIgnoreCase);
  }

  /** Under the manual's spelling of each key; address and port lists are cut down to the nodes. */
  static Map<String, String> shared(Cluster cluster, Collection<String> nodes) {
    NodeSet chosen = cluster.nodes().setOf(nodes);
    List<NodeGroup> groups =
        cluster.nodes().groups().stream()
            .filter(group -> group.nodes().intersects(chosen))
            .toList();
    Map<String, String> shared = new LinkedHashMap<>();
    if (groups.isEmpty()) {
      return shared;
    }
    for (String key : keys(groups.getFirst().attributes())) {
      Set<Optional<String>> values =
          groups.stream()
              .map(group -> NodeLineSplitter.inForce(group.attributes(), key).map(Pair::value))
              .collect(Collectors.toSet());
      if (isPositional(key) && !values.contains(Optional.<String>empty())) {
        shared.put(key, positional(cluster, groups, chosen, key));
      } else if (values.size() == 1) {
        values.iterator().next().ifPresent(value -> shared.put(key, value));
      }
    }
    return shared;
  }

  /** A port list needs no brackets of its own. */
  static List<String> entries(String key, String list) {
    return HostlistEditor.parse(
            key.equalsIgnoreCase("Port") && !list.contains("[") ? "[" + list + "]" : list)
        .names();
  }

  static String fold(String key, List<String> entries) {
    return key.equalsIgnoreCase("Port") && new HashSet<>(entries).size() == 1
        ? entries.getFirst()
        : Hostlist.foldInOrder(entries);
  }

  private static String positional(
      Cluster cluster, List<NodeGroup> groups, NodeSet chosen, String key) {
    SortedMap<Integer, String> byNode = new TreeMap<>();
    for (NodeGroup group : groups) {
      String written = group.attributes().text(key).orElse("");
      List<String> entries;
      try {
        entries = entries(key, written);
      } catch (EditRefused unreadable) {
        return written;
      }
      List<String> names = group.names().names();
      for (int i = 0; i < names.size() && !entries.isEmpty(); i++) {
        int node = cluster.nodes().indexOf(names.get(i));
        if (chosen.contains(node)) {
          byNode.put(node, entries.get(Math.min(i, entries.size() - 1)));
        }
      }
    }
    return fold(key, List.copyOf(byNode.values()));
  }

  private static List<String> keys(LineAttributes attributes) {
    return Stream.concat(
            attributes.defaults().values().stream().sorted(Comparator.comparingInt(Pair::keyStart)),
            attributes.line().pairs().stream().skip(1))
        .map(
            pair ->
                KeyCatalog.find(KeyScope.NODE, pair.key()).map(ConfKey::name).orElse(pair.key()))
        .map(key -> NodeLineSplitter.spellings(key).getFirst())
        .distinct()
        .toList();
  }
}
