/** A design with all that is worked out from it, and its history: what both front ends show. */
@NullMarked
package dev.slurmloom.workspace;

import org.jspecify.annotations.NullMarked;
