/** A job as sbatch reads it and as it reaches the controller, before any node is chosen. */
@NullMarked
package dev.slurmloom.analysis.job.request;

import org.jspecify.annotations.NullMarked;
