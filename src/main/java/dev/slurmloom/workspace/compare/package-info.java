/** Says what going from one design, or one export, to another means. */
@NullMarked
package dev.slurmloom.workspace.compare;

import org.jspecify.annotations.NullMarked;
