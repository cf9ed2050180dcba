package dev.slurmloom.ui.importing;

import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.rules.topology.SimplifyEdit;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.InputPaths;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.kordamp.ikonli.feather.Feather;

/** Import, the comparisons, and Simplify. */
public final class ImportActions {
  private ImportActions() {}

  public static void register(Session session, Actions actions) {
    actions
        .add(
            "import",
            MenuSection.FILE_IMPORT,
            "Import…",
            () ->
                pick(
                    session,
                    "Import a dump, a list of cables, a listing or a table",
                    files ->
                        ImportDialog.show(
                            session, new Import(files, ImportOptions.NONE), true, null)))
        .key("Shortcut+I")
        .icon(Feather.DOWNLOAD)
        .hint("Reads a dump, a list of cables, LLDP neighbours, a listing of nodes or a table.")
        .always();
    actions
        .add(
            "compare-cabling",
            MenuSection.TOOLS_COMPARE,
            "Compare with a dump…",
            () ->
                pick(
                    session,
                    "Choose the output of ibnetdiscover or iblinkinfo",
                    files -> compare(session, new Import(files, ImportOptions.NONE))))
        .hint("Shows where the cables, or else the topology, differ from a dump of the fabric.");
    actions
        .add(
            "compare-live",
            MenuSection.TOOLS_COMPARE,
            "Compare with the running cluster…",
            () -> compareLive(session))
        .hint("Shows where the files differ from what scontrol show printed.");
    actions
        .add(
            "simplify",
            MenuSection.TOOLS_FIX,
            "Merge equivalent switches",
            () -> session.apply(SimplifyEdit.edit(session.view().topology())))
        .hint("Keeps one of each set of switches that have the same switches or nodes under them.");
  }

  private static void compare(Session session, Import dump) {
    if (session.snapshot().cluster().cabling().cables().isEmpty()) {
      CablingComparisonDialog.show(session, dump);
    } else {
      session.events().dumps().send(dump);
    }
  }

  private static void compareLive(Session session) {
    List<Path> paths =
        session
            .pickers()
            .filesToOpen("Choose the output of scontrol show config, partition, nodes or topology");
    Snapshot snapshot = session.snapshot();
    if (!paths.isEmpty()) {
      session
          .tasks()
          .run(
              "Comparing",
              () -> snapshot.against(paths.stream().map(InputPaths::source).toList()),
              live -> LiveComparisonDialog.show(session, live));
    }
  }

  /** Asks for foreign files, and reads them in the background. */
  static void pick(Session session, String title, Consumer<List<ForeignFile>> then) {
    List<Path> paths = session.pickers().filesToOpen(title);
    if (!paths.isEmpty()) {
      session.tasks().run("Reading", () -> InputPaths.onlyForeign(paths), then);
    }
  }
}
