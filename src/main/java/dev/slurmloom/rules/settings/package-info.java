/** Findings on the lines, keys and values of slurm.conf and topology.conf. */
@NullMarked
package dev.slurmloom.rules.settings;

import org.jspecify.annotations.NullMarked;
