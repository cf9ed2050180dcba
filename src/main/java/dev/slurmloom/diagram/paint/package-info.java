/** Drawing primitives, colours and type, with their SVG and PNG back ends. */
@NullMarked
package dev.slurmloom.diagram.paint;

import org.jspecify.annotations.NullMarked;
