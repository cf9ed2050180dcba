/** Reads spreadsheets of cables and devices, whoever laid them out. */
@NullMarked
package dev.slurmloom.importing.sheet;

import org.jspecify.annotations.NullMarked;
