/** Partitions and NodeSet lines. */
@NullMarked
package dev.slurmloom.cluster.partitions;

import org.jspecify.annotations.NullMarked;
