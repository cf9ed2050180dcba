/** What a script asks of a design, by names alone, turned into the window's own edits. */
@NullMarked
package dev.slurmloom.workspace.request;

import org.jspecify.annotations.NullMarked;
