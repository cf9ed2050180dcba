package dev.slurmloom.cli;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.importing.CableChoice;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.release.Release;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.open.Federation;
import dev.slurmloom.workspace.open.InputPaths;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The options of every command that reads a design. The command declares its own PATH parameters.
 */
final class DesignOptions {
  /** A design as opened, and everything worked out from it. */
  record Opened(OpenedDesign document, Snapshot snapshot) {}

  static final String RELEASE_HELP =
      "The Slurm release to check against, such as 24.11. Default: the one in slurmloom.json,"
          + " else the newest that has every key in use.";

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec spec;

  @Option(names = "--slurm", paramLabel = "RELEASE", description = RELEASE_HELP)
  private @Nullable Release release;

  @ArgGroup(validate = false, heading = "%nFor a dump of the fabric or a list of cables:%n")
  private ImportFlags importFlags = new ImportFlags();

  DesignOptions() {}

  /** For a command that reads only Slurm's own files, and so offers no options for a dump. */
  DesignOptions(CommandSpec spec, @Nullable Release release) {
    this.spec = spec;
    this.release = release;
  }

  static Release release(String written) {
    return Release.parse(written)
        .orElseThrow(
            () ->
                new CommandLine.TypeConversionException(
                    "'"
                        + written
                        + "' is not a Slurm release; give one of "
                        + Release.checked().stream()
                            .map(Release::label)
                            .collect(Collectors.joining(", "))));
  }

  @Nullable Release givenRelease() {
    return release;
  }

  ImportOptions importOptions() {
    return importFlags.options();
  }

  /** Reads the paths as one design, with any remarks on standard error. */
  Opened open(List<Path> paths) {
    return open(paths, CableChoice.AS_PATHS);
  }

  /** With {@link CableChoice#ADD}, a dump gives its cables even if it gives no topology. */
  Opened open(List<Path> paths, CableChoice choice) {
    if (Federation.at(paths).isPresent()) {
      throw new InputException(
          paths.getFirst() + " is a federation; name the folder of one member");
    }
    return open(InputPaths.read(paths), choice);
  }

  Opened open(InputPaths inputs) {
    return open(inputs, CableChoice.AS_PATHS);
  }

  private Opened open(InputPaths inputs, CableChoice choice) {
    OpenedDesign document = inputs.combined(importOptions(), choice, release);
    document.remarks().forEach(this::remark);
    return new Opened(
        document, Snapshot.of(document.design(), ReleaseChoice.settle(document.design(), release)));
  }

  /** Reads the paths as one design, or as the members of a federation. */
  ClusterSet openAll(List<Path> paths) {
    Optional<Federation> federation = Federation.at(paths);
    if (federation.isEmpty()) {
      Opened opened = open(paths);
      return ClusterSet.of(opened.document(), opened.snapshot());
    }
    ClusterSet clusters = ClusterSet.of(federation.get(), release);
    if (clusters.members().isEmpty()) {
      throw new InputException(
          paths.getFirst() + ": federation " + federation.get().name() + " has no members");
    }
    clusters.members().forEach(member -> member.document().remarks().forEach(this::remark));
    return clusters;
  }

  /** For commands whose results do not say so themselves. */
  void remarkIfAssumed(Snapshot snapshot) {
    if (snapshot.releaseAssumed()) {
      remark(
          "Slurm "
              + snapshot.release()
              + " is assumed; state the release with --slurm or in slurmloom.json.");
    }
  }

  void remark(String sentence) {
    remark(sentence, err());
  }

  static void remark(String sentence, PrintWriter err) {
    err.println("slurmloom: " + Terminal.plain(sentence));
  }

  PrintWriter err() {
    return requireNonNull(spec).commandLine().getErr();
  }

  /** Where results go. */
  PrintWriter out() {
    return requireNonNull(spec).commandLine().getOut();
  }
}
