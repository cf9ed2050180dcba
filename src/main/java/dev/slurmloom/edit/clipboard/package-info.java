/** Copy and paste: parts of a design as Slurm's own lines, and such lines into a design. */
@NullMarked
package dev.slurmloom.edit.clipboard;

import org.jspecify.annotations.NullMarked;
