/**
 * What the panes of one window share: the open design, the selection, the actions and background
 * work.
 */
@NullMarked
package dev.slurmloom.ui.state;

import org.jspecify.annotations.NullMarked;
