/** Which nodes can reach one another, also while switches are down. */
@NullMarked
package dev.slurmloom.analysis.islands;

import org.jspecify.annotations.NullMarked;
