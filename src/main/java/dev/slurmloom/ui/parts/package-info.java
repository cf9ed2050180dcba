/** The theme, and the small controls and dialogs that several panes use. */
@NullMarked
package dev.slurmloom.ui.parts;

import org.jspecify.annotations.NullMarked;
