package dev.slurmloom.workspace.compare;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.Include;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.SourceText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An export read back as designs, to compare newer ones with. */
public final class EarlierExport {
  private EarlierExport() {}

  /** By member's folder; a lone cluster has the empty name. */
  public static SequencedMap<String, Design> read(ExportFolder folder) {
    SequencedMap<String, Design> designs = new LinkedHashMap<>();
    folder
        .manifests()
        .forEach(
            (member, manifest) ->
                designs.put(
                    member, design(folder, member.isEmpty() ? "" : member + "/", manifest)));
    return designs;
  }

  private static Design design(ExportFolder folder, String prefix, Manifest manifest) {
    Design design =
        new Design(
            new TreeMap<>(), manifest.release().map(Notes.EMPTY::withRelease).orElse(Notes.EMPTY));
    for (Manifest.Item item : manifest.files()) {
      FileRole role = FileRole.named(item.path()).orElseGet(() -> roleOfPart(item));
      Optional<SourceText> source = folder.file(prefix + item.path());
      if (source.isPresent()) {
        design =
            design.with(
                new DesignFile(new SourceText(item.path(), source.get().raw()), role, null));
      }
    }
    return withOutsideFilesInPlace(design, manifest);
  }

  private static FileRole roleOfPart(Manifest.Item item) {
    boolean script = item.access().mode().startsWith("07");
    List<FileRole> roots =
        item.includedBy().stream().flatMap(name -> FileRole.named(name).stream()).toList();
    return script || (!roots.isEmpty() && roots.stream().allMatch(FileRole::isCarried))
        ? FileRole.CARRIED_PART
        : FileRole.INCLUDED;
  }

  /**
   * An export keeps them under {@code outside/}; a design, under the path that its Include gives.
   */
  private static Design withOutsideFilesInPlace(Design exported, Manifest manifest) {
    Design design = exported;
    for (Manifest.Item item : manifest.files()) {
      Optional<DesignFile> file = design.file(item.path()).filter(_ -> item.isFromOutside());
      Optional<String> wanted =
          file.isEmpty()
              ? Optional.empty()
              : missingIncludes(design)
                  .filter(path -> item.target().endsWith(path.replace("../", "")))
                  .findFirst();
      if (wanted.isPresent()) {
        design =
            design
                .without(item.path())
                .with(
                    new DesignFile(
                        new SourceText(wanted.get(), file.orElseThrow().source().raw()),
                        file.orElseThrow().role(),
                        item.target()));
      }
    }
    return design;
  }

  private static Stream<String> missingIncludes(Design design) {
    return FileRole.withIncludes().stream()
        .flatMap(
            role ->
                IncludeWalk.from(role, design, design.notes().release().orElse(Release.newest()))
                    .includes()
                    .stream())
        .filter(include -> include.outcome() == Include.Outcome.MISSING)
        .map(include -> include.candidates().getLast());
  }
}
