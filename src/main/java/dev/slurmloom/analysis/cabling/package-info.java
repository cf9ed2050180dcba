/** What follows from a network's cables: figures, bandwidth and failures. */
@NullMarked
package dev.slurmloom.analysis.cabling;

import org.jspecify.annotations.NullMarked;
