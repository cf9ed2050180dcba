/** Reads what InfiniBand tools print into devices and cables. */
@NullMarked
package dev.slurmloom.importing.dump;

import org.jspecify.annotations.NullMarked;
