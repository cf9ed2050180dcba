/** Previews an import, and compares the design with a dump of its cabling. */
@NullMarked
package dev.slurmloom.ui.importing;

import org.jspecify.annotations.NullMarked;
