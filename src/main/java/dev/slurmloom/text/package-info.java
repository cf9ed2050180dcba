/** Bytes, spans, line diffs, plurals and markup escaping. */
@NullMarked
package dev.slurmloom.text;

import org.jspecify.annotations.NullMarked;
