package dev.slurmloom.cli;

import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.open.StateFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --state}, for the commands that can look at the cluster as it is now. */
final class StateOption {
  @Option(
      names = "--state",
      paramLabel = "FILE",
      description =
          "What sinfo or scontrol show nodes printed, as text or JSON, or - for standard input. May"
              + " be given several times.")
  private List<Path> files = new ArrayList<>();

  List<Path> files() {
    return files;
  }

  ClusterSet applyTo(ClusterSet clusters) {
    StateFiles state = StateFiles.read(files);
    return clusters.map(member -> state.applyTo(member.snapshot()));
  }

  /** For commands whose results do not say what the listing lacks. */
  static void remarkOn(Snapshot snapshot, DesignOptions options) {
    snapshot.analysis().now().ifPresent(now -> now.caveats().forEach(options::remark));
  }
}
