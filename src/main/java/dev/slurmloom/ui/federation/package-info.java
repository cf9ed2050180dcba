/**
 * A federation's members round their slurmdbd, and the dialogs that create one and change who is in
 * it.
 */
@NullMarked
package dev.slurmloom.ui.federation;

import org.jspecify.annotations.NullMarked;
