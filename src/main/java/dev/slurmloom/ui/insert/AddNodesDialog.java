package dev.slurmloom.ui.insert;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeFamily;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.nodes.HardwareField;
import dev.slurmloom.edit.nodes.NodeSpec;
import dev.slurmloom.edit.nodes.PastedNode;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.parts.Labels;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Adds nodes, with their hardware, partitions and leaves. */
final class AddNodesDialog {
  private static final int USUAL_COUNT = 16;
  private static final Map<HardwareField, String> FIRST_HARDWARE =
      Map.of(
          HardwareField.SOCKETS,
          "2",
          HardwareField.CORES,
          "32",
          HardwareField.THREADS,
          "1",
          HardwareField.MEMORY,
          "256000");
  private static final Map<HardwareField, String> FACTORS =
      Map.of(
          HardwareField.SOCKETS,
          "sockets",
          HardwareField.CORES,
          "cores each",
          HardwareField.THREADS,
          "threads");
  private static final Map<HardwareField, String> PROMPTS =
      Map.of(
          HardwareField.MEMORY,
          "such as 256000 or 250G",
          HardwareField.GRES,
          "optional, such as gpu:a100:4",
          HardwareField.FEATURES,
          "optional, such as ib,genoa");

  private final EditContext context;
  private final FormDialog dialog;
  private final TextField names;
  private final Map<HardwareField, TextField> hardware = new EnumMap<>(HardwareField.class);
  private TextField leaves = new TextField();
  private TextField partitions = new TextField();
  private TextField pasted = new TextField();
  private TextField others = new TextField();

  AddNodesDialog(EditContext context) {
    this.context = context;
    Cluster cluster = context.cluster();
    dialog = new FormDialog(context.session(), "Add nodes", "Add");
    Form form = dialog.form();
    List<String> firstLeaves = context.showsDevices() ? List.of() : firstLeaves();
    names =
        HostlistFields.text(
            form,
            "names",
            "Names",
            firstNames(Math.max(1, firstLeaves.size()) * USUAL_COUNT),
            "node[001-128]");
    if (context.topology().takesUnits() && !context.showsDevices()) {
      leaves =
          HostlistFields.list(
              form,
              "leaves",
              context.leafLabel(),
              Hostlist.fold(firstLeaves),
              "existing or new, such as " + context.leafNoun() + "[1-4]",
              context.units(TopologyUnit::isLeaf));
    }
    if (cluster.hasSlurmConf()) {
      String usual =
          cluster
              .defaultPartition()
              .map(Partition::name)
              .orElse(cluster.partitions().isEmpty() ? "batch" : "");
      partitions =
          HostlistFields.list(
              form,
              "partitions",
              "Partitions",
              usual,
              "existing or new",
              cluster.partitions().stream().map(Partition::name).distinct().toList());
      addHardware(form);
    }
    HostlistFields.preview(form, this::preview, names, leaves, partitions);
  }

  void show() {
    dialog.showFor(this::edit, context::selectMade);
  }

  /** The selected leaves, else those that wait for nodes. */
  private List<String> firstLeaves() {
    List<String> selected = context.selectedLeaves();
    if (!selected.isEmpty()) {
      return selected;
    }
    Topology topology = context.topology();
    boolean untouched = topology.units().isEmpty() && !(topology instanceof Flat);
    return untouched
        ? List.of(context.nextLeaf())
        : Hostlist.sort(context.units(unit -> unit.draft() && unit.isLeaf()));
  }

  /**
   * The line whose names and hardware are offered: the commonest of the selection, else of the
   * default partition.
   */
  private Optional<NodeGroup> model() {
    NodeTable table = context.cluster().nodes();
    NodeSet reach = context.selection().reach(context.fabric(), context.cluster());
    NodeSet usual =
        context.cluster().defaultPartition().map(Partition::nodes).orElse(NodeSet.EMPTY);
    return Stream.of(reach, usual, table.all())
        .filter(nodes -> !nodes.isEmpty())
        .findFirst()
        .flatMap(
            nodes ->
                NodeFamily.commonest(table, nodes)
                    .flatMap(family -> table.groupOf(family.typicalAmong(table, nodes))));
  }

  private String firstNames(int count) {
    NodeTable table = context.cluster().nodes();
    String model =
        model()
            .map(group -> table.name(group.nodes().first()))
            .orElse(table.size() == 0 ? "node000" : table.name(table.size() - 1));
    return Hostlist.fold(NewNames.followingNodes(table, Collections.nCopies(count, model)));
  }

  private void addHardware(Form form) {
    form.wide(Labels.heading("Hardware")).setPadding(new Insets(8, 0, 0, 0));
    pasted =
        HostlistFields.text(
            form, "pasted", "slurmd -C", "", "paste its output to fill in the fields below");
    Optional<NodeGroup> model = model();
    HBox cpus = form.field("CPUs", new HBox(4));
    cpus.setAlignment(Pos.CENTER_LEFT);
    for (HardwareField field : HardwareField.values()) {
      String value =
          FIRST_HARDWARE.containsKey(field)
              ? model.map(field::valueOf).orElse(FIRST_HARDWARE.get(field))
              : "";
      if (FACTORS.containsKey(field)) {
        TextField factor = new TextField(value);
        factor.setId(field.key());
        factor.setAccessibleText(field.key());
        factor.setPrefWidth(0);
        HBox.setHgrow(factor, Priority.ALWAYS);
        hardware.put(field, factor);
        Label unit = Labels.muted(FACTORS.get(field));
        unit.setMinWidth(Region.USE_PREF_SIZE);
        cpus.getChildren().addAll(factor, unit);
      } else if (PROMPTS.containsKey(field)) {
        hardware.put(
            field,
            HostlistFields.text(form, field.key(), field.label(), value, PROMPTS.get(field)));
      }
    }
    others = HostlistFields.text(form, "others", "Other keys", "", "optional, such as Weight=10");
    pasted.textProperty().subscribe(this::fillFromPasted);
  }

  private void fillFromPasted() {
    NodeSpec spec;
    try {
      spec = NodeSpec.of(PastedNode.parseOneLine(pasted.getText()));
    } catch (EditRefused unfinished) {
      return;
    }
    hardware.forEach((field, input) -> input.setText(spec.hardware().getOrDefault(field, "")));
    String weight =
        spec.hardware().containsKey(HardwareField.WEIGHT)
            ? " Weight=" + spec.hardware().get(HardwareField.WEIGHT)
            : "";
    others.setText((spec.othersText() + weight).strip());
  }

  private String preview() {
    List<String> fresh =
        HostlistFields.names(partitions.getText()).stream()
            .filter(name -> context.cluster().partition(name).isEmpty())
            .toList();
    int count = HostlistFields.names(names.getText()).size();
    return (context.showsDevices()
            ? Words.count(count, "node")
                + " with no cable. Drag their card onto leaves to wire them."
            : HostlistFields.dealt(
                context.topology(), count, HostlistFields.names(leaves.getText())))
        + (fresh.isEmpty()
            ? ""
            : " New partition: "
                + Words.brief(String.join(", ", fresh))
                + (context.cluster().topologies().all().size() > 1 && !leaves.getText().isBlank()
                    ? ", placed by " + context.name() + "."
                    : "."));
  }

  private Edit edit() {
    if (!pasted.getText().isBlank()) {
      PastedNode.parseOneLine(pasted.getText());
    }
    Map<HardwareField, String> values = new EnumMap<>(HardwareField.class);
    hardware.forEach((field, input) -> values.put(field, input.getText()));
    NodeSpec spec =
        new NodeSpec(
            values,
            others.getText().isBlank()
                ? Map.of()
                : PastedNode.parse(others.getText()).attributes());
    return Additions.nodes(
        context.name(),
        names.getText(),
        spec,
        NewNames.expand(partitions.getText()),
        NewNames.expand(leaves.getText()));
  }
}
