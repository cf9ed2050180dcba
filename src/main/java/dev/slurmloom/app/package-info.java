/** Starts the program: it joins the command line and the window, which do not know each other. */
@NullMarked
package dev.slurmloom.app;

import org.jspecify.annotations.NullMarked;
