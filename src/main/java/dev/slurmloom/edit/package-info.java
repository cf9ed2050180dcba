/** What an edit is: a named step from one design to the next. The edits are in the sub-packages. */
@NullMarked
package dev.slurmloom.edit;

import org.jspecify.annotations.NullMarked;
