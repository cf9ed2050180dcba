package dev.slurmloom.ui.importing;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.design.Design;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.CableChoice;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.ImportResult;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.tree.LeafBandwidth;
import dev.slurmloom.network.Device;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.ui.canvas.DiagramThumbnail;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.OpenOrNewChoice;
import dev.slurmloom.ui.parts.PreviewDialog;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.WindowEvents.ShowRequest;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.ImportPreview;
import dev.slurmloom.workspace.open.StateFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows what an import would come to, before anything changes. */
public final class ImportDialog {
  private static final int FEW_NOTICES = 3;

  private record HostRow(String where, int count, String hosts, String detail) {}

  private record PreviewedImport(
      Import wanted,
      boolean intoOpen,
      ImportPreview preview,
      Diagram diagram,
      List<HostRow> hosts) {}

  private final Session session;
  private final Snapshot blank;
  private final OpenOrNewChoice target;
  private final ImportFilesForm form;
  private final DiagramThumbnail picture;
  private final TableTab<HostRow> hosts =
      new TableTab<HostRow>("hosts", "Hosts", "No host was found.")
          .column("Leaf or type", 29, HostRow::where)
          .column("Count", 10, row -> Integer.toString(row.count()))
          .column("Blocking", 12, HostRow::detail)
          .column("Hosts", 49, HostRow::hosts);
  private final TableTab<ImportRemark> setAside = TableTab.ofRemarks();
  private final TableTab<ImportPreview.PartitionRow> partitions =
      new TableTab<ImportPreview.PartitionRow>(
              "import-partitions", "Partitions", "There are no partitions without a slurm.conf.")
          .column("Partition", 35, ImportPreview.PartitionRow::name)
          .column("Nodes", 15, row -> Integer.toString(row.nodes()))
          .column(
              "Largest job now",
              25,
              row -> row.before().isPresent() ? "-N " + row.before().getAsInt() : "new partition")
          .column("After the import", 25, row -> "-N " + row.after());
  private final TableTab<Device> devices =
      new TableTab<Device>("import-devices", "Devices", "No device was found.")
          .column("Device", 40, Device::name)
          .column("Taken for", 15, device -> device.kind().word())
          .column("Model", 25, Device::model)
          .column("Rack and unit", 20, Device::place);
  private final Tab notes = new Tab();
  private final TabPane tabs;
  private final PreviewDialog<PreviewedImport> dialog;
  private final Node compare;

  private ImportDialog(Session session, Import start, boolean preferOpen, Snapshot blank) {
    this.session = session;
    this.blank = blank;
    target = new OpenOrNewChoice(session, "Import into the open design", preferOpen, this::refresh);
    form = new ImportFilesForm(session, start, this::refresh);
    picture = new DiagramThumbnail(session);
    tabs = TableTab.tabs(new Tab("Picture", picture), hosts, setAside, partitions);

    ScrollPane scrolled = new ScrollPane(form);
    scrolled.setFitToWidth(true);
    VBox.setVgrow(scrolled, Priority.ALWAYS);
    VBox side = new VBox(16, Labels.styled("Import", "title-4"), target, scrolled);
    dialog = new PreviewDialog<>(session, "Import", "Import", side, tabs);
    compare =
        dialog.addAlternative(
            "Only compare with the cables", shown -> session.events().dumps().send(shown.wanted()));
    compare.setId("only-compare");
    compare.setVisible(false);
  }

  /**
   * @param preferOpen whether the open design, if there is one, is the first choice
   * @param given the release for a new design, if the user has named one
   */
  public static void show(
      Session session, Import start, boolean preferOpen, @Nullable Release given) {
    Design empty =
        given == null ? Design.EMPTY : Design.EMPTY.withNotes(notes -> notes.withRelease(given));
    session
        .tasks()
        .run(
            "Importing",
            () -> Snapshot.of(empty),
            blank -> {
              ImportDialog importing = new ImportDialog(session, start, preferOpen, blank);
              importing.refresh();
              importing.dialog.show(importing::confirm);
            });
  }

  private void refresh() {
    boolean intoOpen = target.isIntoOpen();
    Snapshot base = intoOpen ? session.snapshot() : blank;
    Supplier<Import> wanted = form.value();
    dialog.refresh(() -> work(wanted.get(), intoOpen, base), this::display, this::refused);
  }

  private static PreviewedImport work(Import wanted, boolean intoOpen, Snapshot base) {
    ImportPreview preview = ImportPreview.of(wanted, base);
    Diagram diagram =
        DiagramThumbnail.draw(preview.after(), "", PreviewDialog.WIDTH, PreviewDialog.HEIGHT);
    return new PreviewedImport(wanted, intoOpen, preview, diagram, hostRows(preview));
  }

  private static List<HostRow> hostRows(ImportPreview preview) {
    ImportResult imported = preview.imported();
    Map<String, String> ratios =
        imported.blocking().stream()
            .collect(Collectors.toMap(LeafBandwidth::leaf, LeafBandwidth::ratio));
    List<HostRow> rows = new ArrayList<>();
    for (PlanUnit leaf : imported.leaves()) {
      rows.add(
          new HostRow(
              leaf.name(),
              leaf.nodes().size(),
              Hostlist.fold(leaf.nodes()),
              ratios.getOrDefault(leaf.name(), "")));
    }
    NodeTable table = preview.after().cluster().nodes();
    NodeSet listed = table.setOf(imported.listedNodes().stream().map(ListedNode::name).toList());
    table
        .families()
        .forEach(
            family -> {
              NodeSet alike = family.nodes().intersect(listed);
              if (!alike.isEmpty()) {
                rows.add(new HostRow(family.label(), alike.size(), table.fold(alike), ""));
              }
            });
    return rows;
  }

  private void display(PreviewedImport shown) {
    ImportPreview preview = shown.preview();
    ImportResult imported = preview.imported();
    picture.show(shown.diagram());
    compare.setVisible(
        shown.intoOpen()
            && shown.wanted().hasCables()
            && !session.snapshot().cluster().cabling().cables().isEmpty());
    hosts.show(shown.hosts(), imported.hostCount());
    setAside.show(imported.remarks());
    partitions.show(preview.partitions());
    form.offer(shown.wanted(), shown.intoOpen() ? session.snapshot() : blank);
    if (shown.wanted().hasCables() && !tabs.getTabs().contains(devices)) {
      tabs.getTabs().add(2, devices);
    }
    devices.show(
        preview.after().cluster().cabling().devices().stream()
            .sorted(
                Comparator.comparing(Device::kind)
                    .thenComparing(Device::name, NaturalOrder::compare))
            .toList());
    List<Node> lines = new ArrayList<>();
    if (shown.intoOpen()
        && !imported.leaves().isEmpty()
        && (!shown.wanted().hasCables() || shown.wanted().choice().aim() == CableChoice.Aim.BOTH)) {
      boolean wasOn =
          session
              .snapshot()
              .analysis()
              .schedulesBy(session.snapshot().cluster().topologies().standard());
      lines.add(
          PreviewDialog.line(
              wasOn
                  ? "This fabric is updated. Everything else is kept."
                  : "The topology is written and switched on. Everything else is kept.",
              Severity.INFO));
    }
    showNotices(imported.notices().stream().map(CableChoiceForm::withoutFlags).toList(), lines);
    lines.addAll(PreviewDialog.lines(preview.effect()));
    dialog.say(
        imported.summary() + " · largest job -N " + preview.after().analysis().largestJob(), lines);
  }

  /** A list of cables can have more of them than there is room for under the picture. */
  private void showNotices(List<String> notices, List<Node> lines) {
    if (notices.size() <= FEW_NOTICES
        && notices.stream().allMatch(notice -> notice.length() < 120)) {
      tabs.getTabs().remove(notes);
      notices.forEach(notice -> lines.add(PreviewDialog.line(notice, Severity.INFO)));
      return;
    }
    VBox all = new VBox(10);
    all.setId("import-notes");
    all.setPadding(new Insets(12));
    notices.forEach(notice -> all.getChildren().add(Labels.paragraph(notice)));
    ScrollPane scrolled = new ScrollPane(all);
    scrolled.setFitToWidth(true);
    notes.setText("Notes (" + notices.size() + ")");
    notes.setContent(scrolled);
    if (!tabs.getTabs().contains(notes)) {
      tabs.getTabs().add(notes);
    }
    lines.add(
        PreviewDialog.line("The Notes tab says what was assumed or left out.", Severity.INFO));
  }

  private void refused(RuntimeException refusal) {
    picture.show(null);
    hosts.clear();
    devices.clear();
    tabs.getTabs().remove(notes);
    partitions.clear();
    TableTab.showRefusal(setAside, refusal);
    String message = String.valueOf(refusal.getMessage());
    if (message.contains("--column") && form.asksAboutColumns()) {
      dialog.ask(CableChoiceForm.question(message));
    }
  }

  private void confirm(PreviewedImport shown) {
    ImportResult imported = shown.preview().imported();
    if (shown.intoOpen()) {
      session.apply(
          shown.wanted().edit(), _ -> session.say("Imported " + imported.summary() + "."));
    } else {
      session
          .events()
          .showRequests()
          .send(new ShowRequest(imported.design(), StateFiles.among(shown.wanted().files())));
    }
  }
}
