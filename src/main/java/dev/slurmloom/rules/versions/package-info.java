/** Findings on daemons of several releases, and on federations. */
@NullMarked
package dev.slurmloom.rules.versions;

import org.jspecify.annotations.NullMarked;
