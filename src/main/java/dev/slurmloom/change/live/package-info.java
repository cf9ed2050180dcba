/** Where a running cluster, as scontrol printed it, differs from a design's files. */
@NullMarked
package dev.slurmloom.change.live;

import org.jspecify.annotations.NullMarked;
