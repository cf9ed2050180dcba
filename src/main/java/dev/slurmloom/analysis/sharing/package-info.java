/** What a job is given of a node, and with whom it shares it. */
@NullMarked
package dev.slurmloom.analysis.sharing;

import org.jspecify.annotations.NullMarked;
