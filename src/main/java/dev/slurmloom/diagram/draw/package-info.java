/** Paints a diagram, in the same way for the canvas, SVG and PNG. */
@NullMarked
package dev.slurmloom.diagram.draw;

import org.jspecify.annotations.NullMarked;
