/** The Try a job pane. */
@NullMarked
package dev.slurmloom.ui.tryjob;

import org.jspecify.annotations.NullMarked;
