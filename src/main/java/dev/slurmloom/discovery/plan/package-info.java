/** A topology that is not written yet, and the edits that write it into a design. */
@NullMarked
package dev.slurmloom.discovery.plan;

import org.jspecify.annotations.NullMarked;
