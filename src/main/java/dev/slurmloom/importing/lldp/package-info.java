/** Reads LLDP neighbours, as hosts and switches list them, into cables. */
@NullMarked
package dev.slurmloom.importing.lldp;

import org.jspecify.annotations.NullMarked;
