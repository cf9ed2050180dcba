package dev.slurmloom.ui.nodes;

import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/**
 * The user's own settings, in which each design's repeated command is kept. No design holds one.
 */
public record KeptCommands(UnaryOperator<String> read, BiConsumer<String, String> write) {}
