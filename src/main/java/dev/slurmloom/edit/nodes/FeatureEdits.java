package dev.slurmloom.edit.nodes;

import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.splice.NamedNodes;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gives nodes features and takes some away, leaving each node's other features as they are. */
public final class FeatureEdits {
  private FeatureEdits() {}

  /** The features that all of some nodes have. */
  public static List<String> shared(NodeTable table, NodeSet nodes) {
    return table.runs().stream()
        .filter(run -> run.nodes().intersects(nodes))
        .map(NodeGroup::features)
        .reduce((some, others) -> some.stream().filter(others::contains).toList())
        .orElse(List.of());
  }

  /** Puts a typed list in the place of the features that the nodes share. Each keeps its others. */
  public static Edit replaceShared(Collection<String> nodes, List<String> shared, String typed) {
    List<String> wanted =
        Stream.of(typed.split("[\\s,]+")).filter(word -> !word.isEmpty()).toList();
    return change(
        nodes,
        wanted.stream().filter(each -> !shared.contains(each)).toList(),
        shared.stream().filter(each -> !wanted.contains(each)).toList());
  }

  public static Edit change(Collection<String> nodes, List<String> added, List<String> removed) {
    String title = "Set the features of " + NewNames.brief(nodes);
    return Edit.planned(
        title,
        cluster -> {
          added.stream()
              .filter(feature -> !feature.matches("[\\w.=:+-]+"))
              .findFirst()
              .ifPresent(
                  feature -> {
                    throw new EditRefused(
                        "A feature has letters, digits and _ . = : + - only, so it cannot be \""
                            + Words.brief(feature)
                            + "\".");
                  });
          NodeSet chosen = NamedNodes.defined(cluster, nodes);
          Map<String, List<String>> byValue = new LinkedHashMap<>();
          for (NodeGroup run : cluster.nodes().runs()) {
            List<String> features =
                Stream.concat(
                        run.features().stream().filter(each -> !removed.contains(each)),
                        added.stream())
                    .distinct()
                    .toList();
            if (run.nodes().intersects(chosen) && !features.equals(run.features())) {
              byValue
                  .computeIfAbsent(String.join(",", features), _ -> new ArrayList<>())
                  .addAll(cluster.nodes().names(run.nodes().intersect(chosen)));
            }
          }
          return List.of(
              Edit.together(
                  title,
                  byValue.entrySet().stream()
                      .map(
                          each ->
                              NodeEdits.set(
                                  each.getValue(),
                                  Map.of(HardwareField.FEATURES.key(), each.getKey())))
                      .toList()));
        });
  }

  /** Gives nodes a feature and a partition of one name, neither of which others have. */
  public static Edit group(
      Collection<String> nodes, String name, boolean feature, boolean partition) {
    return Edit.planned(
        "Group " + NewNames.brief(nodes) + " as " + name,
        cluster -> {
          if (name.isEmpty() || !(feature || partition)) {
            throw new EditRefused("Give a name, and tick what it is for.");
          }
          NodeSet others = cluster.nodes().withFeature(name).minus(cluster.nodes().setOf(nodes));
          if (feature && !others.isEmpty()) {
            throw new EditRefused(
                "Other nodes have the feature "
                    + name
                    + " already: "
                    + Words.brief(cluster.nodes().fold(others))
                    + ".");
          }
          return Stream.concat(
                  feature ? Stream.of(change(nodes, List.of(name), List.of())) : Stream.empty(),
                  partition ? Stream.of(PartitionEdits.add(name, nodes)) : Stream.empty())
              .toList();
        });
  }
}
