package dev.slurmloom.workspace.open;

import dev.slurmloom.disk.Disk;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.format.ShownNodesImporter;
import dev.slurmloom.importing.state.StateReader;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * Saved listings of the cluster's state, read once, so that a pipe will do.
 *
 * @param time when the oldest was saved
 */
public record StateFiles(List<SourceText> listings, Instant time) {
  /** {@code -} is the standard input. Throws {@link InputException}. */
  public static StateFiles read(List<Path> files) {
    List<SourceText> listings = new ArrayList<>();
    Instant time = Instant.now();
    for (Path file : files) {
      try {
        boolean piped = file.toString().equals("-");
        listings.add(piped ? Disk.read(System.in, "standard input") : InputPaths.source(file));
        Instant saved =
            !piped && Files.isRegularFile(file)
                ? Files.getLastModifiedTime(file).toInstant()
                : time;
        time = saved.isBefore(time) ? saved : time;
      } catch (IOException e) {
        throw new InputException(file + ": cannot be read: " + Disk.reason(e), e);
      }
    }
    return new StateFiles(listings, time);
  }

  /** The snapshot with this state; as it is, if no file was given. */
  public Snapshot applyTo(Snapshot snapshot) {
    return listings.isEmpty()
        ? snapshot
        : snapshot.withState(StateReader.read(listings, snapshot.cluster(), time));
  }

  /** The files of an import that also give the nodes' state. A pipe cannot be read again. */
  public static List<Path> among(List<ForeignFile> imported) {
    return imported.stream()
        .filter(file -> file.importer() instanceof ShownNodesImporter)
        .map(file -> Path.of(file.source().path()))
        .filter(Files::isRegularFile)
        .toList();
  }

  /** Whether each path is plainly the output of sinfo, and so of no other use. */
  public static boolean areSinfo(List<Path> paths) {
    return paths.stream()
        .allMatch(
            path -> Files.isRegularFile(path) && StateReader.isSinfo(InputPaths.source(path)));
  }
}
