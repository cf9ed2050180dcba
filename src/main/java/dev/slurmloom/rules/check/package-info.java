/** Runs every rule on a design: orders the findings, masks secrets, and sets apart the accepted. */
@NullMarked
package dev.slurmloom.rules.check;

import org.jspecify.annotations.NullMarked;
