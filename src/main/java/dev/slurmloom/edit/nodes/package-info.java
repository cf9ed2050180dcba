/** Edits of NodeName lines, and of everything that mentions their nodes. */
@NullMarked
package dev.slurmloom.edit.nodes;

import org.jspecify.annotations.NullMarked;
