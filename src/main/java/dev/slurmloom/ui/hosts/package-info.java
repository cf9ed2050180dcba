/** The Hosts and versions pane: which host runs what, the way to a later release, and drift. */
@NullMarked
package dev.slurmloom.ui.hosts;

import org.jspecify.annotations.NullMarked;
