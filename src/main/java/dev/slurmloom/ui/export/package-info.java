/** The export dialog: what would be written, what it means, and to which hosts it goes. */
@NullMarked
package dev.slurmloom.ui.export;

import org.jspecify.annotations.NullMarked;
