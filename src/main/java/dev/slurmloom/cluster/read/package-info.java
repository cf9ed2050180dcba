/** Reads nodes, topologies and partitions from the lines of a design. */
@NullMarked
package dev.slurmloom.cluster.read;

import org.jspecify.annotations.NullMarked;
