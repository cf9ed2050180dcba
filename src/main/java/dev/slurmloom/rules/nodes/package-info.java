/** Mistakes in host lists, and in how nodes, node sets and partitions refer to one another. */
@NullMarked
package dev.slurmloom.rules.nodes;

import org.jspecify.annotations.NullMarked;
