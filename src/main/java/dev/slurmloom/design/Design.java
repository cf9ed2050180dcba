package dev.slurmloom.design;

import dev.slurmloom.design.notes.Notes;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Slurm's files, byte for byte and by path, and the notes on what they cannot say. */
public record Design(SortedMap<String, DesignFile> files, Notes notes) {
  public static final Design EMPTY = new Design(new TreeMap<>(), Notes.EMPTY);

  public Design {
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  public Optional<DesignFile> file(String path) {
    return Optional.ofNullable(files.get(path));
  }

  public Optional<DesignFile> file(FileRole role) {
    return files.values().stream().filter(file -> file.role() == role).findFirst();
  }

  public boolean has(FileRole role) {
    return file(role).isPresent();
  }

  /** The paths of the files that are kept and exported, but that no rule reads. */
  public List<String> carriedPaths() {
    return files.values().stream().filter(DesignFile::isCarried).map(DesignFile::path).toList();
  }

  /** Adds a file, or replaces the one at its path. */
  public Design with(DesignFile file) {
    return withAll(List.of(file));
  }

  public Design withAll(Collection<DesignFile> more) {
    SortedMap<String, DesignFile> all = new TreeMap<>(files);
    more.forEach(file -> all.put(file.path(), file));
    return new Design(all, notes);
  }

  public Design without(String path) {
    SortedMap<String, DesignFile> changed = new TreeMap<>(files);
    changed.remove(path);
    return new Design(changed, notes);
  }

  public Design withNotes(UnaryOperator<Notes> change) {
    return new Design(files, change.apply(notes));
  }
}
