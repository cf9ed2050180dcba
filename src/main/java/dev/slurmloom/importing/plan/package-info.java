/** A topology that is not written yet, and the edits that write it into a design. */
@NullMarked
package dev.slurmloom.importing.plan;

import org.jspecify.annotations.NullMarked;
