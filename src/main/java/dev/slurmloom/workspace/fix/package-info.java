/** Tries a fix, an edit or an import on a design, and says what it does. */
@NullMarked
package dev.slurmloom.workspace.fix;

import org.jspecify.annotations.NullMarked;
