package dev.slurmloom.workspace.open;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.importing.CableChoice;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.ImportResult;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.format.Importer;
import dev.slurmloom.importing.sheet.CableSheets;
import dev.slurmloom.importing.state.StateReader;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What some paths hold: a design, foreign files to import into it, or both. Each file is read once,
 * so that a pipe will do.
 *
 * @param base the design as it is on the disk; empty if there are only foreign files
 */
public record InputPaths(OpenedDesign base, List<ForeignFile> foreign) {

  /** Throws {@link InputException} if a path cannot be read, or is nothing that is known. */
  public static InputPaths read(List<Path> paths) {
    return read(paths, Map.of());
  }

  /** The same, where some of the files have been read already. */
  public static InputPaths read(List<Path> paths, Map<Path, SourceText> known) {
    Optional<Path> whole = IncludingConf.of(paths);
    if (whole.isPresent()) {
      OpenedDesign opened = DesignOpener.openOwn(List.of(whole.get()), InputPaths::source);
      String remark = "Opened " + whole.get() + ", since what was named is a part of it.";
      List<String> remarks = Stream.concat(Stream.of(remark), opened.remarks().stream()).toList();
      return new InputPaths(new OpenedDesign(opened.design(), opened.folder(), remarks), List.of());
    }
    List<Path> own = new ArrayList<>();
    Map<Path, SourceText> sources = new HashMap<>(known);
    List<ForeignFile> foreign = new ArrayList<>();
    for (Path path : paths) {
      if (Files.isDirectory(path) || path.endsWith(Notes.FILE_NAME)) {
        own.add(path);
      } else {
        SourceText source = sources.computeIfAbsent(path, InputPaths::source);
        if (!foreign.addAll(foreign(path, source))) {
          own.add(path);
        }
      }
    }
    return new InputPaths(
        own.isEmpty()
            ? OpenedDesign.unsaved(Design.EMPTY)
            : DesignOpener.openOwn(own, path -> sources.computeIfAbsent(path, InputPaths::source)),
        foreign);
  }

  /** Reads files that the user has chosen to import. */
  public static List<ForeignFile> onlyForeign(List<Path> paths) {
    List<ForeignFile> files = new ArrayList<>();
    for (Path path : paths) {
      if (!files.addAll(foreign(path, source(path)))) {
        throw new InputException(
            path
                + ": is not the output of ibnetdiscover, iblinkinfo, scontrol show or slurmd -C, of"
                + " lldpctl, show lldp neighbors, nvidia-smi -q or aws ec2"
                + " describe-instance-topology, nor a node-name map, a list of cables, a PTM dot"
                + " file or a table of nodes and switches. Slurm's own files are opened, not"
                + " imported.");
      }
    }
    return files;
  }

  /** Reads a file that the user has named as a node-name map. */
  public static NodeNameMap nameMap(Path path) {
    return NodeNameMap.read(List.of(Listing.read(source(path))));
  }

  /** The files if every path is a foreign one; else none. */
  public static List<ForeignFile> allForeign(List<Path> paths) {
    List<List<ForeignFile>> files =
        paths.stream()
            .filter(Files::isRegularFile)
            .map(path -> foreign(path, source(path)))
            .filter(parts -> !parts.isEmpty())
            .toList();
    return files.size() == paths.size() ? files.stream().flatMap(List::stream).toList() : List.of();
  }

  /** The design with the foreign files in it, as unsaved changes. */
  public OpenedDesign combined(ImportOptions options, @Nullable Release given) {
    return combined(options, CableChoice.AS_PATHS, given);
  }

  public OpenedDesign combined(ImportOptions options, CableChoice choice, @Nullable Release given) {
    if (foreign.isEmpty()) {
      return base;
    }
    Import wanted = new Import(foreign, options, choice);
    // A listing of nodes would otherwise put the newest slurmd's release in the place of this one.
    Design design =
        given != null && base.design().notes().release().isEmpty() && wanted.showsReleases()
            ? base.design().withNotes(notes -> notes.withRelease(given))
            : base.design();
    Release release = ReleaseChoice.settle(design, given).release();
    ImportResult imported = wanted.into(design, Cluster.resolve(design, release));
    return new OpenedDesign(
        imported.design(),
        base.folder(),
        Stream.concat(base.remarks().stream(), imported.notices().stream()).toList());
  }

  /**
   * Almost any text could be a table, so a file that may be one of Slurm's is never taken for one.
   */
  private static List<ForeignFile> foreign(Path path, SourceText source) {
    String name = String.valueOf(path.getFileName());
    if (source.raw().startsWith("PK\3\4")) {
      return ForeignFile.ofWorkbook(source);
    }
    if (source.raw().startsWith("\320\317\021\340")) {
      throw new InputException(
          path
              + ": is a workbook in the old xls format, or one with a password. Save it as xlsx, or"
              + " the sheet as CSV (in Excel, \"CSV UTF-8\").");
    }
    CableSheets.requireWithinLimit(source);
    Optional<String> lookalike = FileRoleGuess.lookalike(source, name);
    if (lookalike.isPresent()) {
      refuseState(path, source);
      throw new InputException(path + ": is " + lookalike.get() + ", which cannot be imported");
    }
    if (FileRoleGuess.of(source, name).isPresent()) {
      return ForeignFile.of(source, Importer::isDistinct).stream().toList();
    }
    Optional<ForeignFile> file = ForeignFile.of(source);
    if (file.isEmpty() && FileRoleGuess.of(Listing.read(source), name).isPresent()) {
      throw new InputException(
          path
              + ": looks like one of Slurm's files, but Slurm cannot read it in this encoding, or"
              + " with what a mail or a terminal added. Save it as plain UTF-8 text.");
    }
    if (file.isEmpty()) {
      refuseState(path, source);
    }
    return file.stream().toList();
  }

  private static void refuseState(Path path, SourceText source) {
    if (StateReader.isSinfo(source)) {
      throw new InputException(
          path
              + ": is the output of sinfo, which is no part of a design. Give it with --state, or"
              + " in the window with Open the cluster's state.");
    }
  }

  /** Throws {@link InputException} if the file cannot be read, or holds secrets. */
  public static SourceText source(Path path) {
    if (FileRole.isSecret(Disk.real(path).toString())) {
      throw new InputException(path + ": holds secrets, and is never read");
    }
    return Disk.read(path, path.toString());
  }
}
