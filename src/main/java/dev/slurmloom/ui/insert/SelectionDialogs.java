package dev.slurmloom.ui.insert;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.SideEffects;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** The dialogs of two or three fields that act on the selection. */
record SelectionDialogs(EditContext context) {
  void moreLikeThese() {
    List<String> models = context.reach();
    NodeTable table = context.cluster().nodes();
    FormDialog dialog = dialog("More like " + NewNames.brief(models), "Add");
    Form form = dialog.form();
    TextField names =
        HostlistFields.text(
            form,
            "names",
            "Names",
            Hostlist.foldInOrder(NewNames.followingNodes(table, models)),
            "");
    TextField leaves =
        context.topology().takesUnits()
            ? HostlistFields.list(
                form,
                "leaves",
                context.leafLabel(),
                Hostlist.fold(leavesFor(table.setOf(models))),
                "existing or new",
                context.units(TopologyUnit::isLeaf))
            : new TextField();
    dialog.note(
        "They get the same hardware, features, GRES and partitions."
            + (context.topology().kind().hasLinks() ? " A new leaf gets the same parents." : ""));
    HostlistFields.preview(
        form,
        () ->
            HostlistFields.dealt(
                context.topology(),
                HostlistFields.names(names.getText()).size(),
                HostlistFields.names(leaves.getText())),
        names,
        leaves);
    dialog.showFor(
        () ->
            Additions.nodesLike(
                context.name(), models, names.getText(), NewNames.expand(leaves.getText())),
        context::selectMade);
  }

  /** Copies of whole leaves are new racks; copies of a few nodes go beside them. */
  private List<String> leavesFor(NodeSet models) {
    if (context.topology().kind().hasFixedSize()) {
      return List.of();
    }
    List<String> holding = context.units(unit -> unit.nodes().intersects(models));
    return holding.stream().allMatch(leaf -> models.containsAll(context.topology().under(leaf)))
        ? NewNames.following(context.units(_ -> true), holding)
        : holding;
  }

  void addPartition() {
    Cluster cluster = context.cluster();
    FormDialog dialog = dialog("Add a partition", "Add");
    String free =
        NewNames.free(
            cluster.partitions().isEmpty() ? "batch" : "partition1",
            name -> cluster.partition(name).isPresent());
    TextField name = HostlistFields.text(dialog.form(), "names", "Name", free, "");
    List<String> selected = context.reach();
    NodeTable table = cluster.nodes();
    NodeSet spare =
        table
            .all()
            .minus(NodeSet.unionOf(cluster.partitions().stream().map(Partition::nodes).toList()));
    TextField nodes =
        HostlistFields.text(
            dialog.form(),
            "nodes",
            "Nodes",
            selected.isEmpty()
                ? table.fold(spare.isEmpty() ? table.all() : spare)
                : Hostlist.fold(selected),
            "node[001-128]");
    ComboBox<String> topology = new ComboBox<>();
    cluster.topologies().all().forEach(each -> topology.getItems().add(each.name()));
    topology.setValue(context.name());
    topology.setId("partition-topology");
    boolean chooses = topology.getItems().size() > 1;
    if (chooses) {
      dialog.field("Topology", topology);
    }
    HostlistFields.preview(
        dialog.form(),
        () -> {
          List<String> named = HostlistFields.names(nodes.getText());
          return Words.count(named.size(), "node")
              + (chooses
                  ? placedBy(topology.getValue(), table.setOf(named))
                  : ". Its limits and memory defaults are set in the Partitions pane.");
        },
        List.of(nodes.textProperty(), topology.valueProperty()));
    dialog.showFor(
        () ->
            PartitionEdits.add(name.getText().strip(), NewNames.expand(nodes.getText()))
                .then(PartitionEdits.useTopology(name.getText().strip(), topology.getValue())),
        context::selectMade);
  }

  private String placedBy(String topology, NodeSet nodes) {
    NodeSet out =
        context.session().snapshot().analysis().fabric(topology).unplaced().intersect(nodes);
    return ". Its jobs are placed by the topology "
        + topology
        + (out.isEmpty()
            ? "."
            : ", which leaves out " + Words.hosts(context.cluster().nodes().names(out)) + ".");
  }

  void moveTo() {
    List<String> nodes =
        Hostlist.sort(
            Stream.concat(context.reach().stream(), context.selection().nodes().stream())
                .distinct()
                .toList());
    FormDialog dialog = dialog("Move " + NewNames.brief(nodes), "Move");
    Topology topology = context.topology();
    TextField leaves =
        HostlistFields.list(
            dialog.form(),
            "leaves",
            "To",
            "",
            "a " + topology.unitKind().leafNoun() + " or several, existing or new",
            context.units(TopologyUnit::isLeaf));
    HostlistFields.preview(
        dialog.form(),
        () ->
            leaves.getText().isBlank()
                ? "The Down key lists the " + context.leafLabel().toLowerCase(Locale.ROOT) + "."
                : moving(nodes, HostlistFields.names(leaves.getText())),
        leaves);
    dialog.showFor(
        () -> {
          List<String> chosen = NewNames.expand(leaves.getText());
          if (chosen.isEmpty()) {
            throw new EditRefused(
                "Name the " + topology.unitKind().leafNoun() + " to move them to.");
          }
          return Additions.place(context.name(), nodes, chosen);
        },
        EffectNotice.of(context.session())
            .andThen(_ -> context.session().view().reveal(Selection.ofNodes(nodes))));
  }

  private String moving(List<String> nodes, List<String> leaves) {
    Topology topology = context.topology();
    return (HostlistFields.dealt(topology, nodes.size(), leaves)
                + " "
                + SideEffects.ofMoving(topology, context.cluster().nodes().setOf(nodes), leaves))
            .strip()
        + context.recabling();
  }

  void linkTo() {
    List<String> units = context.selectedUnits();
    FormDialog dialog = dialog("Link " + NewNames.brief(units), "Link");
    LinkFields links = new LinkFields(dialog, context, List.of(), () -> units);
    HostlistFields.preview(
        dialog.form(),
        () -> "Links that exist already stay." + links.alsoMakes() + context.recabling(),
        links.fields().toArray(TextField[]::new));
    dialog.showFor(
        () -> {
          if (links.isBlank()) {
            throw new EditRefused("Name the switches to link to.");
          }
          return links.edit(context.name(), units);
        },
        EffectNotice.of(context.session())
            .andThen(_ -> context.session().view().reveal(Selection.ofUnits(units))));
  }

  void rename() {
    Selection selection = context.selection();
    if (!selection.units().isEmpty()) {
      List<String> units = context.selectedUnits();
      rename(
          units, names -> TopologyEdits.rename(context.name(), units, names), Selection::ofUnits);
    } else if (!selection.devices().isEmpty()) {
      List<String> devices = Hostlist.sort(selection.devices());
      rename(
          devices,
          names -> CableEdits.renameDevices(devices, names),
          names -> Selection.ofDevices(names, context.cluster()));
    } else if (!selection.nodes().isEmpty()) {
      List<String> nodes = Hostlist.sort(selection.nodes());
      rename(nodes, names -> NodeEdits.rename(nodes, names), Selection::ofNodes);
    } else {
      String partition = selection.partitions().iterator().next();
      rename(
          List.of(partition),
          names -> PartitionEdits.rename(partition, String.join(" ", names)),
          Selection::ofPartitions);
    }
  }

  private void rename(
      List<String> old,
      Function<List<String>, Edit> edit,
      Function<List<String>, Selection> selection) {
    FormDialog dialog = dialog("Rename " + NewNames.brief(old), "Rename");
    TextField names =
        HostlistFields.text(
            dialog.form(),
            "names",
            old.size() == 1 ? "New name" : "New names",
            Hostlist.foldInOrder(old),
            "");
    dialog.note(
        (old.size() == 1 ? "" : "Give " + Words.count(old.size(), "name") + ", in the same order. ")
            + "Every file that mentions "
            + (old.size() == 1 ? "it" : "them")
            + " is updated.");
    dialog.showFor(
        () -> edit.apply(NewNames.expand(names.getText())),
        _ -> context.session().view().select(selection.apply(NewNames.expand(names.getText()))));
  }

  void addTopology() {
    Cluster cluster = context.cluster();
    FormDialog dialog = dialog("Add a topology", "Add");
    TextField name =
        HostlistFields.text(
            dialog.form(),
            "names",
            "Name",
            NewNames.free("topology1", taken -> cluster.topologies().named(taken).isPresent()),
            "");
    List<TopologyKind> kinds = TopologyListEdits.kinds(cluster.release());
    ComboBox<String> kind =
        dialog.field(
            "Kind",
            new ComboBox<>(
                FXCollections.observableArrayList(
                    kinds.stream().map(TopologyKind::plugin).toList())));
    kind.setId("kind");
    kind.getSelectionModel().selectFirst();
    dialog.note(
        (cluster.topologies().source() == FileRole.TOPOLOGY_CONF
                ? "topology.conf becomes topology.yaml, which can hold several. "
                : "")
            + "A partition chooses a topology with Topology=.");
    dialog.showFor(
        () ->
            TopologyListEdits.add(
                name.getText().strip(), kinds.get(kind.getSelectionModel().getSelectedIndex())),
        _ -> {
          context.session().view().select(Selection.NONE);
          context.session().view().topologyProperty().set(name.getText().strip());
        });
  }

  private FormDialog dialog(String title, String verb) {
    return new FormDialog(context.session(), title, verb);
  }
}
