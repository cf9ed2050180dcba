/** The files to deploy, their manifest, the rollout that installs them, and drift from it. */
@NullMarked
package dev.slurmloom.export;

import org.jspecify.annotations.NullMarked;
