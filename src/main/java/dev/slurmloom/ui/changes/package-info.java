/** Differences between files: a view that dialogs share, and the Changes pane. */
@NullMarked
package dev.slurmloom.ui.changes;

import org.jspecify.annotations.NullMarked;
