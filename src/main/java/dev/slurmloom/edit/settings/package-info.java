/** Edits of the global keys of slurm.conf. */
@NullMarked
package dev.slurmloom.edit.settings;

import org.jspecify.annotations.NullMarked;
