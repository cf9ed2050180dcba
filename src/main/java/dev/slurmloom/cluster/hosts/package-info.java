/** Every machine of a cluster, its roles and its release of Slurm. */
@NullMarked
package dev.slurmloom.cluster.hosts;

import org.jspecify.annotations.NullMarked;
