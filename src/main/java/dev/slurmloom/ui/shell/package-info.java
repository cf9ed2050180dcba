/** The main window: what surrounds the panes, and opening, saving and never losing work. */
@NullMarked
package dev.slurmloom.ui.shell;

import org.jspecify.annotations.NullMarked;
