/** Edits of switches, blocks, rings and toruses, and the writers of both topology files. */
@NullMarked
package dev.slurmloom.edit.topology;

import org.jspecify.annotations.NullMarked;
