/** Slurm's releases: their keys, plugins, behaviours and compatibility windows. */
@NullMarked
package dev.slurmloom.release;

import org.jspecify.annotations.NullMarked;
