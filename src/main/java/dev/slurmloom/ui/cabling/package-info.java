/** The gestures, commands and dialogs of the Cabling view. */
@NullMarked
package dev.slurmloom.ui.cabling;

import org.jspecify.annotations.NullMarked;
