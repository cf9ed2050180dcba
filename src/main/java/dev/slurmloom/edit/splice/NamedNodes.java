package dev.slurmloom.edit.splice;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.edit.EditRefused;
import java.util.Collection;
import java.util.List;

/** The nodes that an edit is asked to act on. */
public final class NamedNodes {
  private NamedNodes() {}

  public static NodeSet defined(Cluster cluster, Collection<String> nodes) {
    List<String> unknown =
        nodes.stream().filter(node -> cluster.nodes().indexOf(node) < 0).toList();
    if (!unknown.isEmpty()) {
      throw new EditRefused("slurm.conf does not define " + NewNames.brief(unknown) + ".");
    }
    return cluster.nodes().setOf(nodes);
  }
}
