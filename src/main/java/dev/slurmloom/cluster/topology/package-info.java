/** Trees, blocks, rings and toruses, each with its graph. */
@NullMarked
package dev.slurmloom.cluster.topology;

import org.jspecify.annotations.NullMarked;
