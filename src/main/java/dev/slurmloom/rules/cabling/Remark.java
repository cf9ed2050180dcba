package dev.slurmloom.rules.cabling;

import dev.slurmloom.cluster.Words;
import dev.slurmloom.design.NoteTree;
import dev.slurmloom.design.Notes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.hostlist.NaturalOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something that an import set aside or noticed. Remarks stay in slurmloom.json until the next
 * import, so that nothing is dropped in silence.
 *
 * @param subject a host's name, an adapter's description or a switch
 * @param place where it is cabled, such as {@code leaf1 port 7}
 */
public record Remark(Kind kind, String subject, String place) {
  private static final String KEY = "imported";

  /** The most in one sentence; the notes and the preview have them all. */
  private static final int LISTED = 200;

  /** Why the remark was made. */
  public enum Kind {
    UNKNOWN_HOST("unknownHosts", "Not a node of slurm.conf"),
    UNNAMED("unnamedAdapters", "No host name"),
    UNCABLED("uncabledAdapters", "Not cabled to a switch"),
    UNLISTED_SWITCH("unlistedSwitches", "Its own ports are not in the dump"),
    UNANSWERED_PORT("unansweredPorts", "The port's peer did not answer"),
    SECOND_NAME("secondNames", "A second name for one GUID"),
    LESS_HARDWARE("lessHardware", "Has less than slurm.conf gives it"),
    UNEVEN("unevenHosts", "Cabled unlike its neighbours"),
    STORAGE_RAIL("storageRails", "Looks like a storage rail"),
    FILTERED("filtered", "Left out by a filter"),
    NO_HOST("otherDevices", "Part of the fabric, not a host"),
    IDLE_SWITCH("idleSwitches", "Switch with no node of the cluster");

    private final String key;
    private final String label;

    Kind(String key, String label) {
      this.key = key;
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** Replaces the remarks of earlier imports, but for those that this one says nothing about. */
  public static Notes store(Notes notes, List<Remark> remarks, Predicate<Remark> stays) {
    NoteTree stored = NoteTree.EMPTY;
    for (Kind kind : Kind.values()) {
      TreeMap<String, Object> places = new TreeMap<>();
      Stream.concat(stored(notes, kind).stream().filter(stays), remarks.stream())
          .filter(remark -> remark.kind == kind)
          .collect(
              Collectors.groupingBy(
                  Remark::subject,
                  Collectors.mapping(Remark::place, Collectors.toUnmodifiableList())))
          .forEach(places::put);
      stored = stored.with(kind.key, new NoteTree(places));
    }
    return new Notes(notes.tree().with(KEY, stored));
  }

  public static List<Remark> stored(Notes notes, Kind kind) {
    NoteTree places = notes.tree().tree(KEY).tree(kind.key);
    return places.keys().stream()
        .sorted(NaturalOrder::compare)
        .flatMap(
            subject ->
                places.texts(subject).stream().map(place -> new Remark(kind, subject, place)))
        .toList();
  }

  static Edit forget(String name, List<Kind> kinds) {
    return Edit.ofNotes(
        name,
        notes ->
            notes.update(
                KEY,
                stored -> {
                  NoteTree rest = stored;
                  for (Kind kind : kinds) {
                    rest = rest.with(kind.key, null);
                  }
                  return rest;
                }));
  }

  /** Such as {@code oss1 (leaf1 port 7, leaf2 port 7); oss2 (leaf1 port 8)}. */
  public static String list(List<Remark> remarks) {
    int more = remarks.size() - LISTED;
    return String.join("; ", bySubject(remarks.stream().limit(LISTED).toList()))
        + (more > 0 ? "; and " + Words.number(more) + " more" : "");
  }

  /** Each subject once, with its places. */
  public static List<String> bySubject(List<Remark> remarks) {
    return remarks.stream()
        .collect(
            Collectors.groupingBy(
                Remark::subject,
                LinkedHashMap::new,
                Collectors.mapping(Remark::place, Collectors.joining(", ", " (", ")"))))
        .entrySet()
        .stream()
        .map(entry -> entry.getKey() + entry.getValue())
        .toList();
  }

  static List<String> subjects(List<Remark> remarks) {
    return remarks.stream().map(Remark::subject).distinct().toList();
  }
}
