/** Plans the way to a later release of Slurm. */
@NullMarked
package dev.slurmloom.workspace.upgrade;

import org.jspecify.annotations.NullMarked;
