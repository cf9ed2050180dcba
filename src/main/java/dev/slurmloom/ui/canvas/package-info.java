/** The canvas: shows the diagram, pans and zooms it, and tells gestures what is where. */
@NullMarked
package dev.slurmloom.ui.canvas;

import org.jspecify.annotations.NullMarked;
