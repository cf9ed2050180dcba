/** The Partitions pane: the table, and one partition's settings, memory and sharing. */
@NullMarked
package dev.slurmloom.ui.partitions;

import org.jspecify.annotations.NullMarked;
