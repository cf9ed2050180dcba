/** The folder that a design is kept in: saving, Save As, patches, and recovery after a crash. */
@NullMarked
package dev.slurmloom.workspace.save;

import org.jspecify.annotations.NullMarked;
