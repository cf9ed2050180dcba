/** What the user points at, selects and drags in a diagram. */
@NullMarked
package dev.slurmloom.diagram.pick;

import org.jspecify.annotations.NullMarked;
