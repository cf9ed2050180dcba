/** Reads what InfiniBand tools print into devices and cables. */
@NullMarked
package dev.slurmloom.discovery.dump;

import org.jspecify.annotations.NullMarked;
