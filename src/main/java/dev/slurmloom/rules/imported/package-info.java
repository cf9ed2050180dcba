/** Findings on what an import set aside or noticed, from its remarks in slurmloom.json. */
@NullMarked
package dev.slurmloom.rules.imported;

import org.jspecify.annotations.NullMarked;
