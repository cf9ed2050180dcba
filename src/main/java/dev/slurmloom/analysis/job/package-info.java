/** Trying jobs: the whole answer for one, and quick verdicts for many. */
@NullMarked
package dev.slurmloom.analysis.job;

import org.jspecify.annotations.NullMarked;
