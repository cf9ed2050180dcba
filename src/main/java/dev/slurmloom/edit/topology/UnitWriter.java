package dev.slurmloom.edit.topology;

import dev.slurmloom.design.Design;
import dev.slurmloom.syntax.Declaration;

/** Writes switches, blocks and rings in one file format. An empty list is left out. */
sealed interface UnitWriter permits ConfUnitWriter, YamlUnitWriter {
  /** Has new units of its role follow this one, where the format allows. */
  default void addAfter(Declaration unit) {}

  void add(EditedUnit edited, String children);

  void update(Declaration unit, String nodes, String children);

  void remove(Declaration unit, boolean keepComments);

  Design apply();
}
