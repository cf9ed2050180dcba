/** Which nodes can reach one another. */
@NullMarked
package dev.slurmloom.analysis.islands;

import org.jspecify.annotations.NullMarked;
