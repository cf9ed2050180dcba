/** Reading files within the limits, and replacing sets of them so that a crash damages nothing. */
@NullMarked
package dev.slurmloom.disk;

import org.jspecify.annotations.NullMarked;
