/** Islands, reach, the largest job, and what a given job would get. */
@NullMarked
package dev.slurmloom.analysis;

import org.jspecify.annotations.NullMarked;
