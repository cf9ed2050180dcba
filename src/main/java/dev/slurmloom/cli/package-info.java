/** The command line: reads the arguments, calls the workspace, and prints the results. */
@NullMarked
package dev.slurmloom.cli;

import org.jspecify.annotations.NullMarked;
