package dev.slurmloom.cluster.partitions;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.syntax.ConfLine;
import org.jspecify.annotations.Nullable;

/**
 * A NodeSet line.
 *
 * @param nodes the union of its Nodes and of the nodes with its Feature
 */
public record NamedNodeSet(String name, ConfLine line, @Nullable NodeList listed, NodeSet nodes) {}
