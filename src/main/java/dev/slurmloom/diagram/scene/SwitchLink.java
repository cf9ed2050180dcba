package dev.slurmloom.diagram.scene;

/** A link from a switch down to its child. */
public record SwitchLink(String parent, String child) {}
