package dev.slurmloom.workspace.save;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.text.Bytes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One file before and after, as raw strings (see {@link Bytes}); null where there is no such file.
 *
 * @param isCarried whether the file is only carried, and so may hold a secret in any form
 */
public record FileChange(
    String path, @Nullable String before, @Nullable String after, boolean isCarried) {
  public FileChange(String path, @Nullable String before, @Nullable String after) {
    this(path, before, after, false);
  }

  /** The files that differ, by path, slurmloom.json among them. */
  public static List<FileChange> between(Design before, Design after) {
    return between(contents(before), contents(after)).stream()
        .map(change -> change.carriedIn(before).carriedIn(after))
        .toList();
  }

  /** Takes raw strings by path. */
  public static List<FileChange> between(Map<String, String> before, Map<String, String> after) {
    return Stream.concat(before.keySet().stream(), after.keySet().stream())
        .distinct()
        .sorted()
        .map(path -> new FileChange(path, before.get(path), after.get(path)))
        .filter(change -> !Objects.equals(change.before, change.after))
        .toList();
  }

  /** What saving a design afresh would write, as raw strings by path. */
  static SortedMap<String, String> contents(Design design) {
    SortedMap<String, String> contents = new TreeMap<>();
    design.files().forEach((path, file) -> contents.put(path, file.source().raw()));
    if (!design.notes().isEmpty()) {
      contents.put(Notes.FILE_NAME, NotesFormat.write(design.notes()).raw());
    }
    return contents;
  }

  /** This change, with its lines never shown if the design only carries the file. */
  public FileChange carriedIn(Design design) {
    return design.file(path).filter(DesignFile::isCarried).isPresent() ? carried() : this;
  }

  public FileChange carried() {
    return new FileChange(path, before, after, true);
  }

  /** A patch of several files that {@code patch -p1} and {@code git apply} take. */
  public static byte[] patch(List<FileChange> changes) {
    return Bytes.of(
        changes.stream()
            .flatMap(change -> change.patchLines().stream())
            .map(line -> line + "\n")
            .collect(Collectors.joining()));
  }

  /**
   * The raw lines of a unified diff to read, the two heading lines first. Secrets are masked, and a
   * carried file has no lines.
   */
  public List<String> unified() {
    return isCarried ? List.of() : new PatchText(this).masked();
  }

  /** The raw lines of a unified diff to apply. What would show a secret is only described. */
  public List<String> patchLines() {
    return isCarried
        ? List.of(
            "# Not in this patch, as it may hold a secret: " + Bytes.encode(path) + " changed")
        : new PatchText(this).applicable();
  }

  /** Whether a patch lacks some of this change. */
  public boolean isPatchPartial() {
    return isCarried || new PatchText(this).isPartial();
  }
}
