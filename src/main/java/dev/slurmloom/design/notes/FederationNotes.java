package dev.slurmloom.design.notes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A federation's name, and the folders of its members. */
public record FederationNotes(
    @Nullable String name, @Nullable List<String> members, OtherKeys other) implements NoteSection {
  public static final String KEY = "federation";

  public static FederationNotes read(NoteReader json) {
    return new FederationNotes(json.text("name"), json.texts("members"), json.rest());
  }

  public FederationNotes withMembers(List<String> folders) {
    return new FederationNotes(name, folders, other);
  }

  @Override
  public Object json() {
    return other.with("name", name).with("members", members).entries();
  }
}
