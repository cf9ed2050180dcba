package dev.slurmloom.ui.importing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.compare.TopologyComparison;
import dev.slurmloom.importing.compare.TopologyMismatch;
import dev.slurmloom.importing.tree.LeafBandwidth;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PreviewDialog;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;

/**
 * Where the open design differs from a dump. It follows edits, so that each can be seen to help.
 */
final class CablingComparisonDialog {
  private record ComparedDump(Import dump, TopologyComparison comparison) {}

  private final Session session;
  private final ImportFilesForm form;
  private final TableTab<TopologyMismatch> mismatches =
      new TableTab<TopologyMismatch>(
              "mismatches", "Differences", "Every node is where it is cabled.")
          .column("What", 24, mismatch -> mismatch.kind().label())
          .column("Where", 76, TopologyMismatch::message);
  private final TableTab<LeafBandwidth> blocking =
      new TableTab<LeafBandwidth>("blocking", "Blocking", "The dump gives no link speeds.")
          .column("Leaf", 33, LeafBandwidth::leaf)
          .column("To hosts", 26, LeafBandwidth::down)
          .column("To switches", 26, LeafBandwidth::up)
          .column("Blocking", 15, LeafBandwidth::ratio);
  private final TableTab<ImportRemark> setAside = TableTab.ofRemarks();
  private final Label selected = Labels.muted("");
  private final PreviewDialog<ComparedDump> dialog;

  private CablingComparisonDialog(Session session, Import dump) {
    this.session = session;
    form = new ImportFilesForm(session, dump, this::refresh);
    TabPane tabs = TableTab.tabs(mismatches, blocking, setAside);

    selected.setWrapText(true);
    selected.setMinHeight(36);
    selected.setMaxHeight(36);
    String title = "Compare with a dump";
    VBox side = new VBox(16, Labels.styled(title, "title-4"), form);
    dialog = new PreviewDialog<>(session, title, "Import this cabling…", side, tabs);
    mismatches.onSelected(mismatch -> selected.setText(mismatch.message()));
    mismatches.onSelected(
        mismatch ->
            session
                .view()
                .reveal(
                    mismatch.nodes().isEmpty()
                        ? Selection.ofUnits(mismatch.switches())
                        : Selection.ofNodes(mismatch.nodes())));
    blocking.onSelected(leaf -> session.view().reveal(Selection.ofUnits(List.of(leaf.leaf()))));
  }

  static void show(Session session, Import dump) {
    CablingComparisonDialog comparing = new CablingComparisonDialog(session, dump);
    comparing.dialog.besideWindow(
        session
            .snapshotProperty()
            .subscribe((_, _) -> comparing.refresh())
            .and(session.design().openProperty().subscribe((_, _) -> comparing.dialog.close())));
    comparing.refresh();
    comparing.dialog.show(shown -> ImportDialog.show(session, shown.dump(), true, null));
  }

  private void refresh() {
    Cluster cluster = session.snapshot().cluster();
    Supplier<Import> wanted = form.value();
    dialog.refresh(
        () -> {
          Import dump = wanted.get();
          return new ComparedDump(dump, TopologyComparison.of(cluster, dump.cabled(cluster)));
        },
        shown -> display(shown.comparison()),
        refusal -> {
          mismatches.clear();
          blocking.clear();
          TableTab.showRefusal(setAside, refusal);
        });
  }

  private void display(TopologyComparison comparison) {
    mismatches.show(comparison.mismatches());
    blocking.show(comparison.blocking());
    setAside.show(comparison.remarks());
    selected.setText("Switches are matched by their hosts. Select a row to see it in the picture.");
    dialog.say(comparison.summary(), List.of(selected));
  }
}
