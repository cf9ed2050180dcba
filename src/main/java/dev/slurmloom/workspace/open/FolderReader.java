package dev.slurmloom.workspace.open;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.Include;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.design.JobScripts;
import dev.slurmloom.design.PlugstackIncludes;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.SourceText;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers a design's files from the disk, and tells those that lie outside its folder. */
final class FolderReader {
  private final Path folder;
  private final SortedMap<String, DesignFile> files = new TreeMap<>();
  private final Map<Path, Optional<String>> seen = new HashMap<>();
  private long bytes;

  FolderReader(Path folder) {
    this.folder = folder;
  }

  /** Takes a file that the user named, in place of any other with its role. */
  void add(Path path, SourceText source, FileRole role) {
    files.values().removeIf(file -> file.role() == role);
    Path given =
        Disk.real(requireNonNull(path.toAbsolutePath().getParent())).resolve(path.getFileName());
    String name = given.startsWith(folder) ? folder.relativize(given).toString() : role.fileName();
    keep(new DesignFile(new SourceText(name, source.raw()), role, outside(path)));
  }

  /** Takes the files that have Slurm's own names, for the roles that are still open. */
  void addNamedByRole() {
    for (FileRole role : FileRole.inFolder()) {
      if (files.values().stream().noneMatch(file -> file.role() == role)
          && !files.containsKey(role.fileName())) {
        load(role.fileName(), role);
      }
    }
  }

  /**
   * Takes the files that the others name. Include lines are followed as the oldest and the newest
   * release would, since the two differ.
   */
  void addIncludes() {
    for (Release release : List.of(Release.newest(), Release.OLDEST_CHECKED)) {
      for (FileRole role : FileRole.withIncludes()) {
        addIncludes(role, release);
      }
    }
    PlugstackIncludes.of(new Design(files, Notes.EMPTY)).forEach(this::addMatches);
  }

  void addAll(Design design) {
    design.files().values().forEach(this::keep);
  }

  SortedMap<String, DesignFile> files() {
    return files;
  }

  /** The raw bytes at each path that was tried; empty where there was no file. */
  Map<Path, Optional<String>> seen() {
    return seen;
  }

  private void addIncludes(FileRole role, Release release) {
    if (files.values().stream().noneMatch(file -> file.role() == role)) {
      return;
    }
    try {
      IncludeWalk walk;
      int known;
      do {
        known = files.size();
        walk = IncludeWalk.from(role, new Design(files, Notes.EMPTY), release);
        for (Include include : walk.includes()) {
          takeFirst(
              include.candidates(), role.isCarried() ? FileRole.CARRIED_PART : FileRole.INCLUDED);
        }
      } while (files.size() > known);
      walk.includes().forEach(this::noteOriginal);
      if (role == FileRole.SLURM_CONF && release == Release.newest()) {
        JobScripts.namedIn(walk)
            .forEach(script -> takeFirst(List.of(script.path()), FileRole.CARRIED_PART));
      }
    } catch (LimitException e) {
      // Resolving reports a loop, if it holds on the design's own release.
      if (bytes > Limits.DESIGN_BYTES) {
        throw e;
      }
    }
  }

  /** A copy in the folder is read in place of an absolute Include, and may be stale. */
  private void noteOriginal(Include include) {
    DesignFile copy = include.file();
    if (copy == null || copy.original() != null) {
      return;
    }
    String named = include.candidates().getLast();
    try {
      Path path = Path.of(named);
      if (path.isAbsolute()
          && Files.isRegularFile(path)
          && !Disk.real(path).equals(Disk.real(folder.resolve(copy.path())))
          && !FileRole.isSecret(Disk.real(path).toString())) {
        files.put(copy.path(), copy.standingFor(Disk.read(path, named)));
      }
    } catch (InputException | InvalidPathException _) {
      // What cannot be read here is no better guide than the copy.
    }
  }

  private void addMatches(PlugstackIncludes.Glob glob) {
    String[] names = folder.resolve(glob.folder().replace('\0', ' ')).toFile().list();
    for (String name : names == null ? new String[0] : names) {
      if (glob.matches(glob.folder() + name)) {
        takeFirst(List.of(glob.folder() + name), FileRole.CARRIED_PART);
      }
    }
  }

  private void takeFirst(List<String> candidates, FileRole role) {
    for (String candidate : candidates) {
      if (files.containsKey(candidate) || load(candidate, role)) {
        return;
      }
    }
  }

  private boolean load(String name, FileRole role) {
    if (name.indexOf('\0') >= 0 || name.equals(Notes.FILE_NAME)) {
      return false;
    }
    Path path = folder.resolve(name);
    if (!Files.isRegularFile(path)) {
      seen.put(path, Optional.empty());
      return false;
    }
    if (FileRole.isSecret(Disk.real(path).toString())) {
      return false;
    }
    SourceText source = Disk.read(path, name);
    seen.put(path, Optional.of(source.raw()));
    keep(new DesignFile(source, role, outside(path)));
    return true;
  }

  private void keep(DesignFile file) {
    bytes += file.source().raw().length();
    if (bytes > Limits.DESIGN_BYTES) {
      throw new LimitException(
          file.source().span(0, 0),
          "the design's files add up to over the limit of " + (Limits.DESIGN_BYTES >> 20) + " MiB");
    }
    files.put(file.path(), file);
  }

  private @Nullable String outside(Path path) {
    Path real = Disk.real(path);
    return real.startsWith(folder) ? null : real.toString();
  }
}
