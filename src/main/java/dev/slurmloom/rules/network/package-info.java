/** Mistakes in cables, ports and racks. */
@NullMarked
package dev.slurmloom.rules.network;

import org.jspecify.annotations.NullMarked;
