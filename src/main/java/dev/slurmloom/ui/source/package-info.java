/**
 * The Source pane: the design's files in an editor that shares the canvas's history and selection.
 */
@NullMarked
package dev.slurmloom.ui.source;

import org.jspecify.annotations.NullMarked;
