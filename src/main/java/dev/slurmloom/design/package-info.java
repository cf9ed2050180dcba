/** A design's files and its slurmloom.json, as values. */
@NullMarked
package dev.slurmloom.design;

import org.jspecify.annotations.NullMarked;
