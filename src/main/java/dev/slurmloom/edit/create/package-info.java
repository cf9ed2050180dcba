/** Additions that touch nodes, partitions and the topology at once. */
@NullMarked
package dev.slurmloom.edit.create;

import org.jspecify.annotations.NullMarked;
