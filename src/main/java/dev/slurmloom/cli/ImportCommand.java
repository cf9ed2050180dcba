package dev.slurmloom.cli;

import dev.slurmloom.design.Design;
import dev.slurmloom.importing.CableChoice;
import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.release.Release;
import dev.slurmloom.report.DiffText;
import dev.slurmloom.report.ImportSummary;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.ImportPreview;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.open.InputPaths;
import dev.slurmloom.workspace.save.DesignCopies;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.FileChange;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Takes cables, a topology or nodes into a design: shows the change, or makes it.")
final class ImportCommand extends Subcommand {
  @Mixin private final DesignOptions options = new DesignOptions();

  @Parameters(index = "0", paramLabel = "DIR", description = "The design's folder. It may be new.")
  private Path folder = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "INPUT",
      description =
          "A dump, a list of cables (CSV, xlsx, dot), LLDP neighbours, NVLink domains, an AWS"
              + " topology, a table or a listing. Several combine.")
  private List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--network",
      paramLabel = "NAME",
      description =
          "The network that the cables go to. Default: the one that has their switches, or a new"
              + " one.")
  private String network = "";

  @Option(
      names = "--replace",
      description =
          "Also moves and removes cables. Without it, only cables in free ports are added.")
  private boolean replace;

  @Option(names = "--write", description = "Changes the files.")
  private boolean write;

  @Override
  public Integer call() {
    Import wanted =
        new Import(
            InputPaths.onlyForeign(inputs),
            options.importOptions(),
            new CableChoice(network, replace, CableChoice.Aim.CABLES));
    if (!wanted.hasCables() && (replace || !network.isEmpty())) {
      if (wanted.files().stream().anyMatch(ForeignFile::isTable)) {
        wanted.requireCables();
      }
      throw new InputException(
          wanted.names() + ": lists no cables, so --network and --replace do not apply");
    }
    if (write) {
      DesignOpener.completeWrites(Stream.of(folder).filter(Files::exists).toList())
          .forEach(options::remark);
    }
    DesignFolder place = DesignFolder.empty(folder);
    Snapshot before;
    if (holdsDesign()) {
      DesignOptions.Opened opened = options.open(List.of(folder));
      place = Objects.requireNonNull(opened.document().folder());
      before = opened.snapshot();
    } else {
      Release given = options.givenRelease();
      before =
          Snapshot.of(
              given == null
                  ? Design.EMPTY
                  : Design.EMPTY.withNotes(notes -> notes.withRelease(given)));
    }
    ImportPreview preview = ImportPreview.of(wanted, before);
    Design design = preview.imported().design();
    List<FileChange> changes = place.changes(design);
    if (write) {
      place.save(design);
    } else {
      print(DiffText.of(changes, Terminal.ofStandardOutput()));
    }
    ImportSummary.lines(preview, changes, write).forEach(options::remark);
    return ExitStatus.FINE;
  }

  private boolean holdsDesign() {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InputException(
          folder + ": is not a folder. Name the design's folder first, and then what to import.");
    }
    return !DesignCopies.inTheWay(Design.EMPTY, folder).isEmpty();
  }
}
