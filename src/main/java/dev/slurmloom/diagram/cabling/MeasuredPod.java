package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Point;
import java.util.function.Function;

/**
 * A pod whose size is known. Many layouts are measured, and only the best is placed.
 *
 * @param place puts it down at a top left corner
 */
record MeasuredPod(double width, double height, Function<Point, PodPlace> place) {}
