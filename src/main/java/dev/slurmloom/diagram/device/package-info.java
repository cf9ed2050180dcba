/** What the pictures of real devices, Cabling and Racks, have in common. */
@NullMarked
package dev.slurmloom.diagram.device;

import org.jspecify.annotations.NullMarked;
