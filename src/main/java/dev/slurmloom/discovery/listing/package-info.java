/** Reads what scontrol and slurmd print, and tables of nodes and switches. */
@NullMarked
package dev.slurmloom.discovery.listing;

import org.jspecify.annotations.NullMarked;
