/** The deploy folder of an export. Its scripts are among the resources. */
@NullMarked
package dev.slurmloom.export.rollout;

import org.jspecify.annotations.NullMarked;
