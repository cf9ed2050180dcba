/** Rules on CPUs, memory, GRES and who can use them. */
@NullMarked
package dev.slurmloom.rules.resources;

import org.jspecify.annotations.NullMarked;
