/** What the picture of one topology shows, and where, free of any toolkit. */
@NullMarked
package dev.slurmloom.diagram.scene;

import org.jspecify.annotations.NullMarked;
