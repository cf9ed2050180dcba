/** Gathers cables from any input, and takes them into a design. */
@NullMarked
package dev.slurmloom.importing.cables;

import org.jspecify.annotations.NullMarked;
