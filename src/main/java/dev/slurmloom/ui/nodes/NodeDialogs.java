package dev.slurmloom.ui.nodes;

import dev.slurmloom.analysis.query.NodeColumn;
import dev.slurmloom.analysis.query.NodeRows;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.cables.RackEdits;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.nodes.FeatureEdits;
import dev.slurmloom.edit.nodes.HardwareEdits;
import dev.slurmloom.edit.nodes.HardwareField;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.state.Session;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** The dialogs that change many nodes at once. */
final class NodeDialogs {
  private final Session session;
  private final Cluster cluster;
  private final NodeSet nodes;
  private final List<String> names;
  private final List<Supplier<Optional<Edit>>> steps = new ArrayList<>();
  private final Map<NodeColumn, TextField> fields = new EnumMap<>(NodeColumn.class);

  NodeDialogs(Session session, List<String> wanted) {
    this.session = session;
    cluster = session.snapshot().cluster();
    nodes = cluster.nodes().setOf(wanted);
    names = cluster.nodes().names(nodes);
  }

  /** Only the fields that the user changes are written. */
  void edit(NodeColumn focused) {
    FormDialog dialog = dialog("Edit ", "Apply");
    List<NodeGroup> lines =
        cluster.nodes().runs().stream().filter(run -> run.nodes().intersects(nodes)).toList();
    List<String> features = FeatureEdits.shared(cluster.nodes(), nodes);
    field(
        dialog,
        NodeColumn.FEATURES,
        Stream.of(String.join(",", features)),
        typed -> FeatureEdits.replaceShared(names, features, typed));
    field(
        dialog,
        NodeColumn.PARTITIONS,
        Stream.of(
            cluster.partitions().stream()
                .filter(each -> each.nodes().containsAll(nodes))
                .map(Partition::name)
                .distinct()
                .collect(Collectors.joining(","))),
        typed -> PartitionEdits.setMembership(names, NewNames.expand(typed)));
    hardware(dialog, lines);
    places(dialog);
    if (names.size() > 1) {
      dialog.note(
          "Only what you change is written. Features and Partitions show what all these nodes"
              + " share; each keeps its others.");
    }
    dialog.showFor(
        () ->
            Edit.sequence(
                "Edit " + NewNames.brief(names),
                steps.stream().flatMap(step -> step.get().stream()).toList()),
        _ -> EffectNotice.ofPlacing(session, cluster));
    TextField first = fields.getOrDefault(focused, fields.get(NodeColumn.FEATURES));
    if (first != null) {
      first.requestFocus();
      // Typing must add to a list, and not replace it unnoticed.
      if (focused == NodeColumn.PARTITIONS || first.equals(fields.get(NodeColumn.FEATURES))) {
        Platform.runLater(first::end);
      }
    }
  }

  /** The hardware fields make one edit, since sockets, cores and threads must agree. */
  private void hardware(FormDialog dialog, List<NodeGroup> lines) {
    Map<HardwareField, Supplier<Optional<String>>> changes = new EnumMap<>(HardwareField.class);
    for (HardwareField field : HardwareField.values()) {
      if (field != HardwareField.FEATURES) {
        NodeColumn column =
            switch (field) {
              case MEMORY -> NodeColumn.MEMORY;
              case GRES -> NodeColumn.GRES;
              case WEIGHT -> NodeColumn.WEIGHT;
              default -> NodeColumn.CPUS;
            };
        changes.put(
            field,
            input(dialog, column, field.key(), field.label(), lines.stream().map(field::valueOf)));
      }
    }
    steps.add(
        () -> {
          Map<HardwareField, String> typed = new EnumMap<>(HardwareField.class);
          changes.forEach(
              (field, change) -> change.get().ifPresent(text -> typed.put(field, text)));
          return typed.isEmpty() ? Optional.empty() : Optional.of(HardwareEdits.set(names, typed));
        });
  }

  private void places(FormDialog dialog) {
    Topology topology = session.fabric().topology();
    NodeRows rows = new NodeRows(session.snapshot().analysis(), topology);
    Function<NodeColumn, Stream<String>> values =
        column -> nodes.stream().mapToObj(node -> rows.text(node, column));
    if (topology.takesUnits() && !topology.units().isEmpty()) {
      field(
          dialog,
          NodeColumn.LEAF,
          values.apply(NodeColumn.LEAF),
          typed -> Additions.place(topology.name(), names, NewNames.expand(typed)));
    }
    field(
        dialog,
        NodeColumn.RACK,
        values.apply(NodeColumn.RACK),
        typed -> RackEdits.place(names, typed));
    field(
        dialog,
        NodeColumn.VERSION,
        values.apply(NodeColumn.VERSION),
        typed -> VersionEdits.setSlurmdAsTyped(names, typed));
  }

  void group() {
    FormDialog dialog = dialog("Group ", "Add");
    TextField name = dialog.field("Name", new TextField());
    name.setId("group-name");
    name.setPromptText("bigmem");
    CheckBox feature = tick(dialog, "group-feature", "Give them a feature of that name");
    CheckBox partition = tick(dialog, "group-partition", "Give them a partition of that name");
    dialog.note("They keep their other features, and stay in their other partitions.");
    dialog.showFor(
        () ->
            FeatureEdits.group(
                names, name.getText().strip(), feature.isSelected(), partition.isSelected()),
        _ -> {});
  }

  private static CheckBox tick(FormDialog dialog, String id, String text) {
    CheckBox box = dialog.form().wide(new CheckBox(text));
    box.setId(id);
    box.setSelected(true);
    return box;
  }

  private FormDialog dialog(String verb, String confirm) {
    FormDialog dialog =
        new FormDialog(
            session,
            verb + (names.size() == 1 ? names.getFirst() : Words.count(names.size(), "node")),
            confirm);
    if (names.size() > 1) {
      dialog.note(Words.hosts(names));
    }
    return dialog;
  }

  private void field(
      FormDialog dialog, NodeColumn column, Stream<String> values, Function<String, Edit> edit) {
    Supplier<Optional<String>> change =
        input(dialog, column, column.label(), column.label(), values);
    steps.add(() -> change.get().map(edit));
  }

  /** Gives the field's text, once that is no longer what it showed. */
  private Supplier<Optional<String>> input(
      FormDialog dialog, NodeColumn column, String key, String label, Stream<String> values) {
    List<String> unlike = values.distinct().limit(2).toList();
    String shown = unlike.size() == 1 ? unlike.getFirst() : "";
    TextField field = dialog.field(label, new TextField(shown));
    field.setId("edit-" + key);
    field.setPromptText(
        unlike.size() > 1
            ? "mixed"
            : names.size() > 1 && (column == NodeColumn.FEATURES || column == NodeColumn.PARTITIONS)
                ? "none in common"
                : "none");
    fields.putIfAbsent(column, field);
    return () -> Optional.of(field.getText().strip()).filter(typed -> !typed.equals(shown));
  }
}
