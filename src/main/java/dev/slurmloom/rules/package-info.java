/** One file per finding, with its check, message, explanation and fix. */
@NullMarked
package dev.slurmloom.rules;

import org.jspecify.annotations.NullMarked;
