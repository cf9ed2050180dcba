/** Lays imported cables over those that a design has. */
@NullMarked
package dev.slurmloom.importing.merge;

import org.jspecify.annotations.NullMarked;
