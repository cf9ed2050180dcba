/** Finds nodes by what they have and where they are, and lists them as a table. */
@NullMarked
package dev.slurmloom.analysis.query;

import org.jspecify.annotations.NullMarked;
