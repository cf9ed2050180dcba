package dev.slurmloom.cluster;

import dev.slurmloom.syntax.ConfLine;
import org.jspecify.annotations.Nullable;

/**
 * A NodeSet line.
 *
 * @param nodes the union of its Nodes and of the nodes with its Feature
 */
public record NamedSet(String name, ConfLine line, @Nullable NodeList listed, NodeSet nodes) {}
