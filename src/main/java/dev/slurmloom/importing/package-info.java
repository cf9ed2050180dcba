/** Foreign inputs, such as InfiniBand dumps, scontrol output and tables, as edits to a design. */
@NullMarked
package dev.slurmloom.importing;

import org.jspecify.annotations.NullMarked;
