/** What nodes offer to jobs, and how memory defaults suit them. */
@NullMarked
package dev.slurmloom.analysis.memory;

import org.jspecify.annotations.NullMarked;
