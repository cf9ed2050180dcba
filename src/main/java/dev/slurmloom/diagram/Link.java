package dev.slurmloom.diagram;

/** A link from a switch down to its child. */
public record Link(String parent, String child) {}
