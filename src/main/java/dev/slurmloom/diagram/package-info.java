/** The picture of a fabric, free of any toolkit, that the canvas, SVG and PNG all draw. */
@NullMarked
package dev.slurmloom.diagram;

import org.jspecify.annotations.NullMarked;
