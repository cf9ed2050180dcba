/** Turns paths, git revisions and federations into designs. */
@NullMarked
package dev.slurmloom.workspace.open;

import org.jspecify.annotations.NullMarked;
