/** What a running cluster said of its nodes. It is never part of a design. */
@NullMarked
package dev.slurmloom.cluster.state;

import org.jspecify.annotations.NullMarked;
