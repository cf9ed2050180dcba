package dev.slurmloom.fuzz;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.EdgeCase;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A design and its release as one input: the release's label, then each file after its name. */
final class Packed {
  static final String MARK = "\n@@";

  private Packed() {}

  static List<String> seeds() {
    Stream<String> samples =
        Stream.of("campus", "fat-tree", "mixed-versions", "multi-topology", "nvlink-blocks")
            .map(name -> pack(Designs.sample(name), Release.newest()));
    try {
      return Stream.concat(
              samples, EdgeCase.all().stream().map(edge -> pack(edge.design(), edge.release())))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Snapshot open(String raw) {
    String[] parts = raw.split(MARK, -1);
    Design design = Design.EMPTY;
    for (int i = 1; i < parts.length; i++) {
      String[] nameAndText = parts[i].split("\n", 2);
      SourceText source =
          new SourceText(nameAndText[0], nameAndText.length > 1 ? nameAndText[1] : "");
      if (source.path().equals(Notes.FILE_NAME)) {
        design = design.withNotes(_ -> NotesFormat.read(source));
      } else if (source.path().matches("[a-z]+\\.(conf|yaml)|fabric/(cables|devices)\\.csv")) {
        design = design.with(Designs.file(source));
      }
    }
    return Snapshot.of(design, ReleaseChoice.settle(design, Release.parse(parts[0]).orElse(null)));
  }

  private static String pack(Design design, Release release) {
    return Stream.concat(
            design.files().values().stream().map(DesignFile::source),
            Stream.of(NotesFormat.write(design.notes())))
        .map(source -> MARK + source.path() + "\n" + source.raw())
        .collect(Collectors.joining("", release.label(), ""));
  }
}
