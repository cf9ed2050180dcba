/** The node table, queries as they are typed, and the state of the running cluster. */
@NullMarked
package dev.slurmloom.ui.nodes;

import org.jspecify.annotations.NullMarked;
