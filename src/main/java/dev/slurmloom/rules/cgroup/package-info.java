/** Rules on the agreement of cgroup.conf with slurm.conf. */
@NullMarked
package dev.slurmloom.rules.cgroup;

import org.jspecify.annotations.NullMarked;
