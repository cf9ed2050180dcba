/** The commands that add, rename, link, move and delete things, with their dialogs. */
@NullMarked
package dev.slurmloom.ui.insert;

import org.jspecify.annotations.NullMarked;
