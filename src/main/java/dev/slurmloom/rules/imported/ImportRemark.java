package dev.slurmloom.rules.imported;

import dev.slurmloom.design.notes.ImportNotes;
import dev.slurmloom.design.notes.ImportNotes.Heading;
import dev.slurmloom.design.notes.NoteMap;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
public record ImportRemark(Kind kind, String subject, String place) {

  /** The most in one sentence; the notes and the preview have them all. */
  private static final int LISTED = 200;

  /** Why the remark was made. */
  public enum Kind {
    UNKNOWN_HOST(Heading.UNKNOWN_HOSTS, "Not a node of slurm.conf"),
    UNNAMED(Heading.UNNAMED_ADAPTERS, "No host name"),
    UNCABLED(Heading.UNCABLED_ADAPTERS, "Not cabled to a switch"),
    UNLISTED_SWITCH(Heading.UNLISTED_SWITCHES, "Its own ports are not in the dump"),
    UNANSWERED_PORT(Heading.UNANSWERED_PORTS, "The port's peer did not answer"),
    SECOND_NAME(Heading.SECOND_NAMES, "A second name for one GUID"),
    LESS_HARDWARE(Heading.LESS_HARDWARE, "Has less than slurm.conf gives it"),
    UNEVEN(Heading.UNEVEN_HOSTS, "Cabled unlike its neighbours"),
    STORAGE_RAIL(Heading.STORAGE_RAILS, "Looks like a storage rail"),
    FILTERED(Heading.FILTERED, "Left out by a filter"),
    NO_HOST(Heading.OTHER_DEVICES, "Part of the fabric, not a host"),
    IDLE_SWITCH(Heading.IDLE_SWITCHES, "Switch with no node of the cluster");

    private final Heading heading;
    private final String label;

    Kind(Heading heading, String label) {
      this.heading = heading;
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** Replaces the remarks of earlier imports, but for those that this one says nothing about. */
  public static Notes store(
      Notes notes, List<ImportRemark> remarks, Predicate<ImportRemark> stays) {
    ImportNotes stored = notes.imported();
    for (Kind kind : Kind.values()) {
      TreeMap<String, List<String>> places = new TreeMap<>();
      Stream.concat(stored(notes, kind).stream().filter(stays), remarks.stream())
          .filter(remark -> remark.kind == kind)
          .collect(
              Collectors.groupingBy(
                  ImportRemark::subject,
                  Collectors.mapping(ImportRemark::place, Collectors.toUnmodifiableList())))
          .forEach(places::put);
      stored = stored.with(kind.heading, NoteMap.of(places));
    }
    return notes.withImported(stored);
  }

  public static List<ImportRemark> stored(Notes notes, Kind kind) {
    Map<String, List<String>> places = notes.imported().under(kind.heading).values();
    return places.keySet().stream()
        .sorted(NaturalOrder::compare)
        .flatMap(
            subject ->
                places.getOrDefault(subject, List.of()).stream()
                    .map(place -> new ImportRemark(kind, subject, place)))
        .toList();
  }

  static Edit forget(String name, List<Kind> kinds) {
    return Edit.ofNotes(
        name,
        notes -> {
          ImportNotes rest = notes.imported();
          for (Kind kind : kinds) {
            rest = rest.with(kind.heading, NoteMap.empty());
          }
          return notes.withImported(rest);
        });
  }

  /** Such as {@code oss1 (leaf1 port 7, leaf2 port 7); oss2 (leaf1 port 8)}. */
  public static String list(List<ImportRemark> remarks) {
    int more = remarks.size() - LISTED;
    return String.join("; ", bySubject(remarks.stream().limit(LISTED).toList()))
        + (more > 0 ? "; and " + Words.number(more) + " more" : "");
  }

  /** Each subject once, with its places. */
  public static List<String> bySubject(List<ImportRemark> remarks) {
    return remarks.stream()
        .collect(
            Collectors.groupingBy(
                ImportRemark::subject,
                LinkedHashMap::new,
                Collectors.mapping(ImportRemark::place, Collectors.joining(", ", " (", ")"))))
        .entrySet()
        .stream()
        .map(entry -> entry.getKey() + entry.getValue())
        .toList();
  }

  static List<String> subjects(List<ImportRemark> remarks) {
    return remarks.stream().map(ImportRemark::subject).distinct().toList();
  }
}
