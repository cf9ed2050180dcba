/** The sections of slurmloom.json, as records. Each knows its own keys, and keeps all others. */
@NullMarked
package dev.slurmloom.design.notes;

import org.jspecify.annotations.NullMarked;
