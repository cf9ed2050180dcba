/** Edits of partitions, and of the memory defaults, sharing and releases that go with them. */
@NullMarked
package dev.slurmloom.edit.partitions;

import org.jspecify.annotations.NullMarked;
