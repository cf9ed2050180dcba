/** Changes to the text of a file that leave every other byte alone. */
@NullMarked
package dev.slurmloom.edit.splice;

import org.jspecify.annotations.NullMarked;
