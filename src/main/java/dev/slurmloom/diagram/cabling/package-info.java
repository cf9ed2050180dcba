/** The Cabling view: one network in tiers. */
@NullMarked
package dev.slurmloom.diagram.cabling;

import org.jspecify.annotations.NullMarked;
