package dev.slurmloom.diagram.layout;

import java.util.List;
import java.util.Map;

/**
 * Everything that decides a layout.
 *
 * @param units in file order, with distinct names
 * @param frameSpans for blocks, how many consecutive units each level of frame holds, in rising
 *     order; the units are then one region. Empty for units that are grouped by their links
 * @param pins the top left corners that the user chose
 */
public record LayoutInput(
    List<LayoutUnit> units, List<Integer> frameSpans, Map<String, Point> pins) {}
