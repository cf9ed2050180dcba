/** Mistakes in topologies of every kind, and in how slurm.conf uses them. */
@NullMarked
package dev.slurmloom.rules.topology;

import org.jspecify.annotations.NullMarked;
