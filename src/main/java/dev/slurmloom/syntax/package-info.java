/** Lossless trees of key=value files and topology.yaml, with positions. */
@NullMarked
package dev.slurmloom.syntax;

import org.jspecify.annotations.NullMarked;
