/** Reads the state of nodes from what sinfo and scontrol print. */
@NullMarked
package dev.slurmloom.importing.state;

import org.jspecify.annotations.NullMarked;
