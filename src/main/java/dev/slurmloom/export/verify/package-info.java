/** Compares what the hosts hold and run with an export. */
@NullMarked
package dev.slurmloom.export.verify;

import org.jspecify.annotations.NullMarked;
