package dev.slurmloom.design;

import dev.slurmloom.release.Release;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What slurmloom.json holds. Keys that this version does not know stay in the tree. */
public record Notes(NoteTree tree) {
  public static final String FILE_NAME = "slurmloom.json";
  public static final Notes EMPTY = new Notes(NoteTree.EMPTY);

  public boolean isEmpty() {
    return tree.isEmpty();
  }

  /** slurmctld's release, if the design states it. */
  public Optional<Release> release() {
    return tree.text("release").flatMap(Release::parse);
  }

  public Notes withRelease(Release release) {
    return new Notes(tree.with("release", release.label()));
  }

  public TopologyNotes topology(String name) {
    return new TopologyNotes(tree.tree("topologies").tree(name));
  }

  public Notes withTopology(String name, UnaryOperator<TopologyNotes> change) {
    return update("topologies", all -> all.with(name, change.apply(topology(name)).tree()));
  }

  /** Changes one top-level object. */
  public Notes update(String key, UnaryOperator<NoteTree> change) {
    return new Notes(tree.update(key, change));
  }

  /**
   * These notes without positions: what is left is all that resolving and checking can depend on.
   */
  public Notes withoutPositions() {
    Notes rest = this;
    for (String name : tree.tree("topologies").keys()) {
      rest = rest.withTopology(name, TopologyNotes::withoutPositions);
    }
    return rest;
  }
}
