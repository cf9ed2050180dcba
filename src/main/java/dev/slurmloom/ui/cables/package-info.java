/** The Cables pane, and the comparison of its cables with a dump. */
@NullMarked
package dev.slurmloom.ui.cables;

import org.jspecify.annotations.NullMarked;
