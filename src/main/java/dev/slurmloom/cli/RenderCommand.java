package dev.slurmloom.cli;

import dev.slurmloom.diagram.scene.ColourMode;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.report.PictureFile;
import dev.slurmloom.report.PictureFormat;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.ComparedDesigns;
import dev.slurmloom.workspace.compare.DesignComparison;
import dev.slurmloom.workspace.open.ClusterSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
    name = "render",
    description = "Draws the fabric as a picture, or as a report in one HTML file.")
final class RenderCommand extends Subcommand {
  @Mixin private final DesignOptions options = new DesignOptions();
  @Mixin private final StateOption state = new StateOption();
  @Mixin private final PictureOptions shown = new PictureOptions();

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A folder, a slurm.conf, a topology file or a fabric dump. Several combine.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      required = true,
      description =
          "The file to write. Its name ends in .svg, .png or .html. A federation gives one for each"
              + " member, with its name added.")
  private Path out = Path.of("");

  @Option(
      names = "--against",
      paramLabel = "OLD",
      description = "An HTML report also sums up the change from this design or export.")
  private @Nullable Path against;

  @Override
  public Integer call() {
    PictureFormat format =
        PictureFormat.of(out)
            .orElseThrow(() -> wrong("--out must end in .svg, .png or .html, but is " + out));
    ColourMode mode = shown.colourMode(!state.files().isEmpty());
    if (against != null && format != PictureFormat.HTML) {
      throw wrong("--against goes with a report; give an --out that ends in .html");
    }
    Map<Path, PictureFile> pictures = new LinkedHashMap<>();
    ClusterSet clusters = state.applyTo(options.openAll(paths));
    Map<String, DesignComparison> changes = changes(clusters);
    for (ClusterSet.Member member : clusters.checked()) {
      Snapshot snapshot = member.snapshot();
      DesignComparison change = changes.get(member.folder());
      pictures.put(
          fileFor(member.folder()),
          change == null
              ? shown.file(snapshot, mode, format)
              : PictureFile.report(shown.picture(snapshot, mode), change));
      options.remarkIfAssumed(snapshot);
      StateOption.remarkOn(snapshot, options);
    }
    pictures.forEach(
        (file, picture) -> {
          Disk.write(file, picture.bytes());
          picture.warning().ifPresent(warning -> options.remark(file + ": " + warning));
        });
    if (clusters.federation().isPresent()) {
      pictures.keySet().forEach(file -> print(Terminal.plain(file + "\n")));
    }
    return ExitStatus.FINE;
  }

  private Map<String, DesignComparison> changes(ClusterSet clusters) {
    if (against == null) {
      return Map.of();
    }
    return ComparedDesigns.at(against, path -> options.openAll(List.of(path)))
        .against(ComparedDesigns.of(clusters), options.givenRelease(), (_, _) -> {})
        .members();
  }

  private Path fileFor(String member) {
    String name = String.valueOf(out.getFileName());
    int dot = name.lastIndexOf('.');
    return member.isEmpty()
        ? out
        : out.resolveSibling(
            name.substring(0, dot) + "-" + member.replace('/', '-') + name.substring(dot));
  }

  private ParameterException wrong(String message) {
    return new ParameterException(commandLine(), message);
  }
}
