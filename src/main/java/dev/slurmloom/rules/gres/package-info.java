/** Rules on gres.conf, and on its agreement with slurm.conf. */
@NullMarked
package dev.slurmloom.rules.gres;

import org.jspecify.annotations.NullMarked;
