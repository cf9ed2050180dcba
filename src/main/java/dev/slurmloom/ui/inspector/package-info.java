/**
 * The pane that describes the selection and edits it. A sheet of rows is worked out in the
 * background, and then shown.
 */
@NullMarked
package dev.slurmloom.ui.inspector;

import org.jspecify.annotations.NullMarked;
