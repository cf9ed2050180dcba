/** What it takes to bring a running cluster from one design to another, and which jobs it costs. */
@NullMarked
package dev.slurmloom.change;

import org.jspecify.annotations.NullMarked;
