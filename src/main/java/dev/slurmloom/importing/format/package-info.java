/** One importer for each format of foreign file, and the list of them. */
@NullMarked
package dev.slurmloom.importing.format;

import org.jspecify.annotations.NullMarked;
