package dev.slurmloom.design.notes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What imports set aside or noticed: under each heading, hosts or devices and their places. */
public record ImportNotes(Map<Heading, NoteMap<List<String>>> lists, OtherKeys other)
    implements NoteSection {
  public static final ImportNotes EMPTY = new ImportNotes(Map.of(), OtherKeys.NONE);

  /** The lists that the section may hold. */
  public enum Heading {
    UNKNOWN_HOSTS("unknownHosts"),
    UNNAMED_ADAPTERS("unnamedAdapters"),
    UNCABLED_ADAPTERS("uncabledAdapters"),
    UNLISTED_SWITCHES("unlistedSwitches"),
    UNANSWERED_PORTS("unansweredPorts"),
    SECOND_NAMES("secondNames"),
    LESS_HARDWARE("lessHardware"),
    UNEVEN_HOSTS("unevenHosts"),
    STORAGE_RAILS("storageRails"),
    FILTERED("filtered"),
    OTHER_DEVICES("otherDevices"),
    IDLE_SWITCHES("idleSwitches");

    private final String key;

    Heading(String key) {
      this.key = key;
    }
  }

  public static ImportNotes read(NoteReader json) {
    ImportNotes notes = EMPTY;
    for (Heading heading : Heading.values()) {
      notes = notes.with(heading, json.map(heading.key, NoteReader::texts));
    }
    return new ImportNotes(notes.lists, json.rest());
  }

  public NoteMap<List<String>> under(Heading heading) {
    return lists.getOrDefault(heading, NoteMap.empty());
  }

  public ImportNotes with(Heading heading, NoteMap<List<String>> places) {
    Map<Heading, NoteMap<List<String>>> all = new HashMap<>(lists);
    all.put(heading, places);
    all.values().removeIf(NoteMap.empty()::equals);
    return new ImportNotes(Map.copyOf(all), other);
  }

  @Override
  public Object json() {
    OtherKeys all = other;
    for (Heading heading : Heading.values()) {
      all = all.with(heading.key, under(heading));
    }
    return all.entries();
  }
}
