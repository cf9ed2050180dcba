/** The real fabric: networks, devices, ports, cables and racks. */
@NullMarked
package dev.slurmloom.network;

import org.jspecify.annotations.NullMarked;
