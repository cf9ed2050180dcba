package dev.slurmloom.ui.nodes;

import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/**
 * Reads and writes each design's state command, by key, in the user's own settings. It is never
 * kept in the design, which may come from someone else.
 */
public record KeptCommands(UnaryOperator<String> read, BiConsumer<String, String> write) {}
