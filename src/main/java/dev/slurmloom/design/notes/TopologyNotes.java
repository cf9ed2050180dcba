package dev.slurmloom.design.notes;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.NaturalOrder;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The notes on one topology: pinned positions, fabric kinds and drafts, each by unit name.
 *
 * @param follows the networks whose cables it is kept in step with. A node goes where the first of
 *     them has it
 */
public record TopologyNotes(
    NoteMap<Position> pinned,
    NoteMap<Position> unpinned,
    NoteMap<String> fabricKinds,
    NoteMap<Draft> draftUnits,
    List<String> follows,
    OtherKeys other)
    implements NoteSection {
  public static final TopologyNotes EMPTY =
      new TopologyNotes(
          NoteMap.empty(),
          NoteMap.empty(),
          NoteMap.empty(),
          NoteMap.empty(),
          List.of(),
          OtherKeys.NONE);

  /** A switch with nothing under it yet. */
  public record Draft(@Nullable List<String> parents, OtherKeys other) implements NoteSection {
    static Draft read(NoteReader json) {
      return new Draft(json.texts("parents"), json.rest());
    }

    @Override
    public Object json() {
      return other.with("parents", parents).entries();
    }
  }

  public static TopologyNotes read(NoteReader json) {
    return new TopologyNotes(
        json.map("positions", NoteReader::position),
        json.map("places", NoteReader::position),
        json.map("fabricKinds", NoteReader::text),
        json.map("drafts", (all, unit) -> all.section(unit, Draft::read)),
        Objects.requireNonNullElse(json.texts("follows"), List.of()),
        json.rest());
  }

  @Override
  public Object json() {
    return other
        .with("positions", pinned)
        .with("places", unpinned)
        .with("fabricKinds", fabricKinds)
        .with("drafts", draftUnits)
        .with("follows", follows.isEmpty() ? null : follows)
        .entries();
  }

  public Map<String, Position> positions() {
    return new TreeMap<>(pinned.values());
  }

  /** Where the other shapes stood when some were pinned. Unlike those, they give way to an edit. */
  public Map<String, Position> places() {
    return new TreeMap<>(unpinned.values());
  }

  /** Replaces all places. */
  public TopologyNotes withPlaces(Map<String, Position> places) {
    return new TopologyNotes(pinned, NoteMap.of(places), fabricKinds, draftUnits, follows, other);
  }

  public TopologyNotes withPositions(Map<String, Position> moved) {
    return new TopologyNotes(
        pinned.withAll(moved), unpinned, fabricKinds, draftUnits, follows, other);
  }

  public TopologyNotes withoutPositions() {
    return new TopologyNotes(
        NoteMap.empty(), NoteMap.empty(), fabricKinds, draftUnits, follows, other);
  }

  /** The kind that the user gave to the island of this unit, on this unit. */
  public Optional<String> fabricKind(String unit) {
    return fabricKinds.get(unit);
  }

  public TopologyNotes withFabricKind(String unit, @Nullable String kind) {
    return new TopologyNotes(
        pinned, unpinned, fabricKinds.with(unit, kind), draftUnits, follows, other);
  }

  public TopologyNotes following(List<String> networks) {
    return new TopologyNotes(
        pinned, unpinned, fabricKinds, draftUnits, List.copyOf(networks), other);
  }

  /** Each draft with its parents. A draft's children are all drafts, so these are all its links. */
  public Map<String, List<String>> drafts() {
    Map<String, List<String>> drafts = new TreeMap<>(NaturalOrder::compare);
    draftUnits
        .values()
        .forEach(
            (unit, draft) ->
                drafts.put(unit, Objects.requireNonNullElse(draft.parents, List.of())));
    return drafts;
  }

  /** Replaces all drafts. */
  public TopologyNotes withDrafts(Map<String, ? extends Collection<String>> drafts) {
    SortedMap<String, Draft> all = new TreeMap<>();
    drafts.forEach(
        (unit, parents) ->
            all.put(
                unit,
                new Draft(
                    Hostlist.sort(parents),
                    draftUnits.get(unit).map(Draft::other).orElse(OtherKeys.NONE))));
    return new TopologyNotes(
        pinned, unpinned, fabricKinds, new NoteMap<>(all, draftUnits.other()), follows, other);
  }

  /** Carries everything noted on a unit over to its new name. */
  public TopologyNotes renamed(String from, String to) {
    TopologyNotes notes =
        new TopologyNotes(
            pinned.renamed(from, to),
            unpinned.renamed(from, to),
            fabricKinds.renamed(from, to),
            draftUnits.renamed(from, to),
            follows,
            other);
    Map<String, List<String>> drafts = notes.drafts();
    drafts.replaceAll(
        (_, parents) -> parents.stream().map(name -> name.equals(from) ? to : name).toList());
    return notes.withDrafts(drafts);
  }

  /** Forgets everything noted on some units. */
  public TopologyNotes without(Set<String> units) {
    TopologyNotes notes =
        new TopologyNotes(
            pinned.without(units),
            unpinned.without(units),
            fabricKinds.without(units),
            draftUnits.without(units),
            follows,
            other);
    Map<String, List<String>> drafts = notes.drafts();
    drafts.replaceAll(
        (_, parents) -> parents.stream().filter(name -> !units.contains(name)).toList());
    return notes.withDrafts(drafts);
  }
}
