/** The global keys of slurm.conf, and those of cgroup.conf. */
@NullMarked
package dev.slurmloom.cluster.settings;

import org.jspecify.annotations.NullMarked;
