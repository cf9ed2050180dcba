/** Generates a fabric from a few numbers, with a live picture. */
@NullMarked
package dev.slurmloom.ui.generate;

import org.jspecify.annotations.NullMarked;
