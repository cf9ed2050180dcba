/** Makes fabrics, with their nodes, from a few numbers. */
@NullMarked
package dev.slurmloom.generate;

import org.jspecify.annotations.NullMarked;
