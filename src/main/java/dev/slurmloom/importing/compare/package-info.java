/** Compares a design's tree with the cabling in a dump. */
@NullMarked
package dev.slurmloom.importing.compare;

import org.jspecify.annotations.NullMarked;
