package dev.slurmloom.ui.canvas;

import dev.slurmloom.analysis.outage.Outage;
import dev.slurmloom.diagram.scene.Diagram;
import org.jspecify.annotations.Nullable;

/**
 * All that the canvas shows of one state of the design.
 *
 * @param outage null while no switch is marked as down
 * @param arranged whether it was laid out afresh, rather than from the drawing before
 */
record CanvasDrawing(Diagram diagram, @Nullable Outage outage, boolean arranged) {}
