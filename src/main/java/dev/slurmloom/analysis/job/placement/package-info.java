/** Which nodes, CPUs, memory and GPUs a job gets on the idle cluster, or why it gets none. */
@NullMarked
package dev.slurmloom.analysis.job.placement;

import org.jspecify.annotations.NullMarked;
