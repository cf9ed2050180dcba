/** Nodes, partitions and topologies as one release of Slurm would read them. */
@NullMarked
package dev.slurmloom.cluster;

import org.jspecify.annotations.NullMarked;
