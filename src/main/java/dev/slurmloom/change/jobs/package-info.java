/** What a change does to the jobs that squeue or sacct has listed. */
@NullMarked
package dev.slurmloom.change.jobs;

import org.jspecify.annotations.NullMarked;
