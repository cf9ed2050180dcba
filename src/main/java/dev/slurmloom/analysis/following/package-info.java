/** Whether a topology is in step with the networks that it follows. */
@NullMarked
package dev.slurmloom.analysis.following;

import org.jspecify.annotations.NullMarked;
