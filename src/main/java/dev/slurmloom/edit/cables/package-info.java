/** Edits of cables, devices and racks. */
@NullMarked
package dev.slurmloom.edit.cables;

import org.jspecify.annotations.NullMarked;
