/** What is left while switches or cables are down. */
@NullMarked
package dev.slurmloom.analysis.outage;

import org.jspecify.annotations.NullMarked;
