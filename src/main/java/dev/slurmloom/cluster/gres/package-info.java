/** gres.conf, matched to the nodes as slurmd matches it. */
@NullMarked
package dev.slurmloom.cluster.gres;

import org.jspecify.annotations.NullMarked;
