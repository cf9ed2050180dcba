/** Rules on a topology that follows networks. */
@NullMarked
package dev.slurmloom.rules.following;

import org.jspecify.annotations.NullMarked;
