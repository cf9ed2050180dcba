/** Turns cabling, an undirected graph with parallel links, into the small tree that Slurm wants. */
@NullMarked
package dev.slurmloom.network.tree;

import org.jspecify.annotations.NullMarked;
