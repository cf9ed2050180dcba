/** What both front ends do: open paths, settle the release, keep history, save, apply fixes. */
@NullMarked
package dev.slurmloom.workspace;

import org.jspecify.annotations.NullMarked;
