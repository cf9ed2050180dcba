/** Edits of the global keys of slurm.conf, and of the releases that hosts run. */
@NullMarked
package dev.slurmloom.edit.settings;

import org.jspecify.annotations.NullMarked;
