/** Makes fabrics, with their nodes, from a few numbers. */
@NullMarked
package dev.slurmloom.discovery.generate;

import org.jspecify.annotations.NullMarked;
