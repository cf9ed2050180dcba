/** What one sbatch request would get on the idle cluster. */
@NullMarked
package dev.slurmloom.analysis.job;

import org.jspecify.annotations.NullMarked;
