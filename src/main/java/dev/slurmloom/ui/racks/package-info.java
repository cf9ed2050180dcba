/** The gestures, commands and dialogs of the Racks view. */
@NullMarked
package dev.slurmloom.ui.racks;

import org.jspecify.annotations.NullMarked;
