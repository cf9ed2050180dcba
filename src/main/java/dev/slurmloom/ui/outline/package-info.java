/** The outline: fabrics, partitions, node families and files as one list that folds. */
@NullMarked
package dev.slurmloom.ui.outline;

import org.jspecify.annotations.NullMarked;
