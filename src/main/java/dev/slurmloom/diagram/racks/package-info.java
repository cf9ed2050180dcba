/** The Racks view: elevations, and the devices that are in no rack. */
@NullMarked
package dev.slurmloom.diagram.racks;

import org.jspecify.annotations.NullMarked;
