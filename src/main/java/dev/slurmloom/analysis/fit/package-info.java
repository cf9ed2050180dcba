/** Which job sizes each kind of topology has room for. */
@NullMarked
package dev.slurmloom.analysis.fit;

import org.jspecify.annotations.NullMarked;
