/** A dump in Slurm's terms: its named switches, their nodes, and the tree that they make. */
@NullMarked
package dev.slurmloom.importing.tree;

import org.jspecify.annotations.NullMarked;
