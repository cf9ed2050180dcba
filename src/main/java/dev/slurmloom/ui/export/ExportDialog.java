package dev.slurmloom.ui.export;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.export.ExportSettings;
import dev.slurmloom.ui.changes.DiffView;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.FolderField;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.BackgroundTasks;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.compare.ExportPreview;
import dev.slurmloom.workspace.fix.Fixer;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.save.DesignFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Shows what an export would do, and writes nothing until it is confirmed. */
final class ExportDialog {
  private static final ButtonType EXPORT = new ButtonType("Export", ButtonBar.ButtonData.OK_DONE);

  private final Session session;
  private final Consumer<Path> onExported;
  private final Dialog<ButtonType> dialog = Dialogs.create("Export");
  private final FolderField folder;
  private final TextField directory = new TextField();
  private final CheckBox everyHost =
      new CheckBox("Install the files on every host, although the controller can serve them");
  private final Label refusal = Labels.refusal();
  private final BlockingFindingsBox blocking = new BlockingFindingsBox(this::applySafeFixes);
  private final ExportEffectView meaning = new ExportEffectView();
  private final DiffView diff;
  private final ManifestTable manifest;
  private final LatestTask previews;
  private final BooleanProperty writing = new SimpleBooleanProperty();
  private ClusterSet clusters;

  ExportDialog(
      Session session, ClusterSet clusters, Optional<Path> suggested, Consumer<Path> onExported) {
    this.session = session;
    this.clusters = clusters;
    this.onExported = onExported;
    folder =
        new FolderField(
            session.pickers(),
            "A new or empty folder, or an earlier export",
            suggested.orElse(Path.of("")));
    diff = new DiffView(session.tasks());
    manifest = new ManifestTable(session.tasks());
    previews = new LatestTask(session.tasks(), "Previewing the export");

    TabPane tabs =
        new TabPane(
            new Tab("What changes", meaning),
            new Tab("Files", diff),
            new Tab("Manifest", manifest));
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.setMinHeight(120);
    VBox.setVgrow(tabs, Priority.ALWAYS);
    VBox body = new VBox(10, Labels.styled(title(), "title-4"), form(), refusal, blocking, tabs);
    body.setPrefSize(860, 540);
    DialogPane pane = dialog.getDialogPane();
    pane.getStylesheets().add(Theme.sheet(ExportDialog.class, "export.css"));
    pane.getStyleClass().add("export-dialog");
    Dialogs.setGrowing(dialog, body);
    pane.getButtonTypes().addAll(ButtonType.CANCEL, EXPORT);

    Node confirm = pane.lookupButton(EXPORT);
    confirm.setId("export-confirm");
    confirm
        .disableProperty()
        .bind(
            writing
                .or(folder.textProperty().isEmpty())
                .or(blocking.visibleProperty().and(blocking.forcedProperty().not())));
    confirm.addEventFilter(
        ActionEvent.ACTION,
        event -> {
          event.consume();
          write();
        });
    Stream.of(folder.textProperty(), directory.textProperty(), everyHost.selectedProperty())
        .forEach(input -> input.addListener((_, _, _) -> preview()));
  }

  void show() {
    dialog.show();
    folder.requestFocus();
    preview();
  }

  private String title() {
    return ("Export "
            + clusters
                .federation()
                .map(federation -> "federation " + federation.name())
                .orElseGet(() -> session.snapshot().cluster().name()))
        .strip();
  }

  /** Each member of a federation keeps its own settings. */
  private Form form() {
    Form form = new Form();
    form.field("Export to", folder);
    if (clusters.federation().isEmpty()) {
      Notes notes = session.snapshot().design().notes();
      directory.setId("export-directory");
      directory.setText(ExportSettings.directory(notes));
      directory.setTooltip(
          new Tooltip("Where slurm.conf lives on the hosts. It is kept with the design."));
      form.field("Directory on the hosts", directory);
      everyHost.setSelected(ExportSettings.everyHost(notes));
      if (session.snapshot().cluster().isConfigless()) {
        form.field("Configless", everyHost);
      }
    }
    return form;
  }

  /** The clusters with the fields' settings in them; to be called in the background. */
  private Supplier<ClusterSet> settled() {
    ClusterSet shown = clusters;
    String typed = directory.getText().strip();
    boolean everywhere = everyHost.isSelected();
    return () ->
        shown.federation().isPresent()
            ? shown
            : shown.map(
                member -> member.snapshot().apply(new ExportSettings(typed, everywhere).edit()));
  }

  private void preview() {
    Supplier<ClusterSet> settled = settled();
    Optional<Path> path = folder.path();
    Optional<Design> saved = session.design().folder().map(DesignFolder::saved);
    previews.run(
        () -> ExportSummary.of(settled, path, saved),
        summary -> {
          refusal.setText(summary.refusal());
          blocking.show(summary);
          meaning.show(summary);
          manifest.show(summary.manifests());
          diff.show(summary.preview().map(ExportPreview::changes).orElse(List.of()));
        });
  }

  /**
   * The open design takes the fixes as an undo step; a federation's members, only in the export.
   */
  private void applySafeFixes() {
    ClusterSet shown = clusters;
    if (shown.federation().isEmpty()) {
      session.apply(
          Fixer.safeFixes(), fixed -> replace(ClusterSet.of(session.design().folder(), fixed)));
    } else {
      session
          .tasks()
          .run(
              "Applying safe fixes",
              () -> shown.map(member -> Fixer.applySafe(member.snapshot()).snapshot()),
              this::replace);
    }
  }

  private void replace(ClusterSet fixed) {
    clusters = fixed;
    preview();
  }

  private void write() {
    Supplier<ClusterSet> settled = settled();
    Optional<Path> path = folder.path();
    boolean forced = blocking.forcedProperty().get();
    writing.set(true);
    Runnable cancel = session.tasks().cancellerOfLaterWork();
    dialog.setOnHidden(
        _ -> {
          if (writing.get()) {
            cancel.run();
          }
        });
    BackgroundTasks tasks = session.tasks();
    tasks.watch(
        tasks
            .start("Exporting", () -> write(settled.get(), path, forced))
            .whenComplete((_, _) -> writing.set(false)),
        written -> finish(written, path.orElseThrow()),
        failure -> refusal.setText(failure.getMessage()));
  }

  private record Written(ClusterSet clusters, List<String> remarks) {}

  /** Checks again, since Enter can come before the preview does. */
  private static Written write(ClusterSet clusters, Optional<Path> path, boolean forced) {
    if (!forced && !clusters.blocking().isEmpty()) {
      throw new WriteException("Nothing is exported while a fatal or error finding stands.");
    }
    ExportFolder folder =
        new ExportFolder(path.orElseThrow(() -> new WriteException("Choose a folder.")));
    folder.completeEarlierWrite();
    ExportFolder.Plan plan = clusters.planExport(clusters.bundle(Optional.of(folder)), folder);
    folder.write(plan);
    return new Written(clusters, plan.remarks());
  }

  private void finish(Written export, Path path) {
    ClusterSet written = export.clusters();
    dialog.close();
    if (written.federation().isEmpty()) {
      session.apply(
          ExportSettings.of(written.members().getFirst().snapshot().design().notes()).edit());
    }
    onExported.accept(path);
    session.say(("Exported to " + path + ". " + String.join(" ", export.remarks())).strip());
  }
}
