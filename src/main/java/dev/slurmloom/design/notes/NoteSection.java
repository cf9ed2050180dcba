package dev.slurmloom.design.notes;

/** A part of slurmloom.json. */
public interface NoteSection {
  /** What is written for it: strings, maps and lists. An empty map is not written. */
  Object json();
}
