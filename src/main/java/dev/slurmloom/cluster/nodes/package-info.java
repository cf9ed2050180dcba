/** Nodes, their hardware, and sets and lists of them. */
@NullMarked
package dev.slurmloom.cluster.nodes;

import org.jspecify.annotations.NullMarked;
