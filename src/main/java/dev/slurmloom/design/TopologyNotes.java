package dev.slurmloom.design;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.NaturalOrder;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The notes on one topology: pinned positions, fabric kinds and drafts, each by unit name. */
public record TopologyNotes(NoteTree tree) {
  private static final String POSITIONS = "positions";
  private static final String PLACES = "places";
  private static final String KINDS = "fabricKinds";
  private static final String DRAFTS = "drafts";

  public Map<String, Position> positions() {
    return read(POSITIONS);
  }

  /** Where the other shapes stood when some were pinned. Unlike those, they give way to an edit. */
  public Map<String, Position> places() {
    return read(PLACES);
  }

  /** Replaces all places. */
  public TopologyNotes withPlaces(Map<String, Position> places) {
    SortedMap<String, Object> all = new TreeMap<>();
    places.forEach((unit, at) -> all.put(unit, at.written()));
    return new TopologyNotes(tree.with(PLACES, new NoteTree(all)));
  }

  private Map<String, Position> read(String section) {
    NoteTree stored = tree.tree(section);
    Map<String, Position> positions = new TreeMap<>();
    for (String unit : stored.keys()) {
      stored.text(unit).flatMap(Position::parse).ifPresent(at -> positions.put(unit, at));
    }
    return positions;
  }

  public TopologyNotes withPositions(Map<String, Position> moved) {
    SortedMap<String, Object> all = new TreeMap<>(tree.tree(POSITIONS).entries());
    moved.forEach((unit, at) -> all.put(unit, at.written()));
    return new TopologyNotes(tree.with(POSITIONS, new NoteTree(all)));
  }

  public TopologyNotes withoutPositions() {
    return new TopologyNotes(tree.with(POSITIONS, null).with(PLACES, null));
  }

  /** The kind that the user gave to the island of this unit, on this unit. */
  public Optional<String> fabricKind(String unit) {
    return tree.tree(KINDS).text(unit);
  }

  public TopologyNotes withFabricKind(String unit, @Nullable String kind) {
    return new TopologyNotes(tree.update(KINDS, kinds -> kinds.with(unit, kind)));
  }

  /** Each draft with its parents. A draft's children are all drafts, so these are all its links. */
  public Map<String, List<String>> drafts() {
    NoteTree stored = tree.tree(DRAFTS);
    Map<String, List<String>> drafts = new TreeMap<>(NaturalOrder::compare);
    stored.keys().forEach(unit -> drafts.put(unit, stored.tree(unit).texts("parents")));
    return drafts;
  }

  /** Replaces all drafts. */
  public TopologyNotes withDrafts(Map<String, ? extends Collection<String>> drafts) {
    NoteTree stored = tree.tree(DRAFTS);
    SortedMap<String, Object> all = new TreeMap<>();
    drafts.forEach(
        (unit, parents) ->
            all.put(unit, stored.tree(unit).with("parents", Hostlist.sort(parents))));
    return new TopologyNotes(tree.with(DRAFTS, new NoteTree(all)));
  }

  /** Carries everything noted on a unit over to its new name. */
  public TopologyNotes renamed(String from, String to) {
    NoteTree moved = tree;
    for (String section : List.of(POSITIONS, PLACES, KINDS, DRAFTS)) {
      moved = moved.update(section, units -> units.renamed(from, to));
    }
    TopologyNotes notes = new TopologyNotes(moved);
    Map<String, List<String>> drafts = notes.drafts();
    drafts.replaceAll(
        (_, parents) -> parents.stream().map(name -> name.equals(from) ? to : name).toList());
    return notes.withDrafts(drafts);
  }

  /** Forgets everything noted on some units. */
  public TopologyNotes without(Set<String> units) {
    Map<String, List<String>> drafts = drafts();
    drafts.keySet().removeAll(units);
    drafts.replaceAll(
        (_, parents) -> parents.stream().filter(name -> !units.contains(name)).toList());
    NoteTree rest = withDrafts(drafts).tree;
    for (String section : List.of(POSITIONS, PLACES, KINDS)) {
      SortedMap<String, Object> kept = new TreeMap<>(rest.tree(section).entries());
      kept.keySet().removeAll(units);
      rest = rest.with(section, new NoteTree(kept));
    }
    return new TopologyNotes(rest);
  }
}
