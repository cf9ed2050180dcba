/** Rules on how a topology relates to the cabling that it describes. */
@NullMarked
package dev.slurmloom.rules.cabling;

import org.jspecify.annotations.NullMarked;
