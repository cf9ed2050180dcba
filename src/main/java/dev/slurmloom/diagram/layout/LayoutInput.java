package dev.slurmloom.diagram.layout;

import java.util.List;
import java.util.Map;

/**
 * Everything that decides a layout.
 *
 * @param parts in file order, with distinct names
 * @param frameSpans for blocks, how many consecutive parts each level of frame holds, in rising
 *     order; the parts are then one region. Empty for parts that are grouped by their links
 * @param pins the top left corners that the user chose
 */
public record LayoutInput(
    List<LayoutUnit> parts, List<Integer> frameSpans, Map<String, Point> pins) {}
