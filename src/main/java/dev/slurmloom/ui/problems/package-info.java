/** The Problems pane, and applying or previewing a fix from anywhere in the window. */
@NullMarked
package dev.slurmloom.ui.problems;

import org.jspecify.annotations.NullMarked;
