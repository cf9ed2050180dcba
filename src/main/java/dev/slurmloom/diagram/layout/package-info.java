/** Where each shape of the picture goes. It knows boxes and links, and nothing of Slurm. */
@NullMarked
package dev.slurmloom.diagram.layout;

import org.jspecify.annotations.NullMarked;
