/** Reads what scontrol and slurmd print, and tables of nodes and switches. */
@NullMarked
package dev.slurmloom.importing.listing;

import org.jspecify.annotations.NullMarked;
