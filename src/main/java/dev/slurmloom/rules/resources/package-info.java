/** Rules on the CPUs, memory, time limits and other values of nodes and partitions. */
@NullMarked
package dev.slurmloom.rules.resources;

import org.jspecify.annotations.NullMarked;
