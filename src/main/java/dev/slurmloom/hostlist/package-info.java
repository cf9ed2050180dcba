/** Slurm's host list grammar: expand, fold, order. */
@NullMarked
package dev.slurmloom.hostlist;

import org.jspecify.annotations.NullMarked;
