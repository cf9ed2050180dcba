package dev.slurmloom.ui.nodes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.analysis.query.NodeColumn;
import dev.slurmloom.analysis.query.NodeRows;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.report.NodeReport;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.OutputFile;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Button;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/**
 * What can be done with the rows of the node table: with the selected ones, or else with all shown.
 */
final class NodeTableActions {
  private final Session session;
  private final NodeTableView table;
  private final ObservableBooleanValue hasRows;
  private final BooleanBinding editable;

  NodeTableActions(
      Session session, Actions actions, NodeTableView table, ObservableBooleanValue hasRows) {
    this.session = session;
    this.table = table;
    this.hasRows = hasRows;
    editable =
        Bindings.createBooleanBinding(
            () -> session.snapshot().cluster().hasSlurmConf(), session.snapshotProperty());
    BooleanBinding selected =
        Bindings.createBooleanBinding(
            () -> editable.get() && !session.selectedReach().isEmpty(),
            editable,
            session.view().selectionProperty(),
            session.snapshotProperty());
    actions
        .add(
            "edit-nodes",
            MenuSection.EDIT_PARTITIONS,
            "Edit nodes…",
            () -> ofSelection().edit(NodeColumn.NAME))
        .key("E")
        .hint("Changes the hardware, features, partitions or place of all the selected nodes.")
        .enabledWhen(selected);
    actions
        .add(
            "group-nodes",
            MenuSection.EDIT_PARTITIONS,
            "Give a feature and a partition…",
            () -> ofSelection().group())
        .key("G")
        .hint("Gives the selected nodes a feature and a partition of their own.")
        .enabledWhen(selected);
    table.setOnEdit(
        column -> {
          if (editable.get()) {
            ofRows().edit(column);
          }
        });
    table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.C && key.isShortcutDown()) {
            copyRows();
            key.consume();
          }
        });
    PopupMenu.install(
        table,
        Optional::empty,
        () ->
            List.of(
                PopupMenu.item(
                    "Edit…", editable.get() && hasRows.get(), () -> ofRows().edit(NodeColumn.NAME)),
                PopupMenu.item(
                    "Give a feature and a partition…",
                    editable.get() && hasRows.get(),
                    () -> ofRows().group()),
                PopupMenu.item(
                    "Show in the picture",
                    hasRows.get(),
                    () -> session.view().reveal(Selection.ofNodes(names()))),
                new SeparatorMenuItem(),
                PopupMenu.item("Copy the rows", hasRows.get(), this::copyRows),
                PopupMenu.item("Copy the host list", hasRows.get(), this::copyHostlist),
                PopupMenu.item("Save as CSV…", hasRows.get(), this::save)));
  }

  List<Button> buttons() {
    Button edit = Buttons.of("Edit…", () -> ofRows().edit(NodeColumn.NAME), "flat");
    Button group = Buttons.of("Feature + partition…", () -> ofRows().group(), "flat");
    Labels.hint(edit, "Changes the selected rows, or else all that are shown");
    Labels.hint(
        group,
        "Gives the selected rows, or else all that are shown, a feature and a partition of their"
            + " own");
    return List.of(
        named(edit, "edit-rows", editable.and(hasRows)),
        named(group, "group-rows", editable.and(hasRows)),
        named(Buttons.icon(Feather.COPY, "Copy the rows", this::copyRows), "copy-rows", hasRows),
        named(
            Buttons.icon(Feather.DOWNLOAD, "Save the table as CSV", this::save),
            "save-rows",
            hasRows));
  }

  private static Button named(Button button, String id, ObservableBooleanValue enabled) {
    button.setId(id);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.disableProperty().bind(Bindings.not(enabled));
    return button;
  }

  private List<String> names() {
    return Arrays.stream(table.selectedOrAll()).mapToObj(table.rows().nodes()::name).toList();
  }

  private NodeDialogs ofRows() {
    return new NodeDialogs(session, names());
  }

  private NodeDialogs ofSelection() {
    return new NodeDialogs(
        session, session.snapshot().cluster().nodes().names(session.selectedReach()));
  }

  private void copyRows() {
    NodeRows rows = table.rows();
    int[] nodes = table.selectedOrAll();
    session
        .tasks()
        .run(
            "Copying",
            () -> NodeReport.table(rows, nodes, '\t'),
            text -> {
              Labels.copy(text);
              session.say("Copied " + Words.count(nodes.length, "row"));
            });
  }

  private void copyHostlist() {
    String list = Hostlist.fold(names());
    Labels.copy(list);
    session.say("Copied " + Words.brief(list));
  }

  /** All the rows that are shown, whatever is selected. */
  private void save() {
    NodeRows rows = table.rows();
    int[] nodes = table.shown();
    OutputFile.save(
        session,
        "Save the table as CSV",
        "nodes.csv",
        _ -> NodeReport.table(rows, nodes, ',').getBytes(UTF_8),
        Words.count(nodes.length, "row") + " in ");
  }
}
