/** The cables as files for installers and for other programs. */
@NullMarked
package dev.slurmloom.export.cables;

import org.jspecify.annotations.NullMarked;
