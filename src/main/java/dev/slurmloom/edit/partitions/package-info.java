/** Edits of partitions. */
@NullMarked
package dev.slurmloom.edit.partitions;

import org.jspecify.annotations.NullMarked;
