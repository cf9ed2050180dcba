/** Design to design: add, move, link, rename, merge, remove. */
@NullMarked
package dev.slurmloom.edit;

import org.jspecify.annotations.NullMarked;
