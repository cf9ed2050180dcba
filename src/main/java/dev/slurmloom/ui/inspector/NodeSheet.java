package dev.slurmloom.ui.inspector;

import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeFamily;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.nodes.HardwareEdits;
import dev.slurmloom.edit.nodes.HardwareField;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Nodes: their place, their partitions and their hardware. */
final class NodeSheet {
  private static final int MAX_SUGGESTED = 5000;

  private final InspectorSheet sheet;
  private final NodeTable table;
  private final NodeSet nodes;
  private final List<String> selected;
  private final List<String> defined;
  private final List<NodeGroup> groups;

  NodeSheet(InspectorSheet sheet) {
    this.sheet = sheet;
    this.table = sheet.cluster.nodes();
    this.selected = Hostlist.sort(sheet.selection.nodes());
    this.nodes = table.setOf(selected);
    this.defined = table.names(nodes);
    this.groups = table.groups().stream().filter(group -> group.nodes().intersects(nodes)).toList();
  }

  void write() {
    sheet.add(
        new SheetRow.Title(
            NewNames.brief(selected),
            selected.size() == 1 ? "Node" : Words.count(selected.size(), "node"),
            groups.size() == 1 ? groups.getFirst().line().head().valueSpan() : null));
    if (defined.size() == selected.size()) {
      sheet.add(
          new SheetRow.Field(
                  "name",
                  selected.size() == 1 ? "Name" : "Names",
                  Hostlist.foldInOrder(selected),
                  typed -> NodeEdits.rename(selected, NewNames.expand(typed)))
              .renaming(Selection::ofNodes));
    } else {
      sheet.add(
          new SheetRow.Note(
              "slurm.conf does not define "
                  + Words.hosts(selected.stream().filter(name -> table.indexOf(name) < 0).toList())
                  + "."));
    }
    sheet.analysis.now().filter(_ -> !nodes.isEmpty()).ifPresent(this::state);
    if (!(sheet.topology instanceof Flat) && !nodes.isEmpty()) {
      leaf();
    }
    if (!groups.isEmpty()) {
      partitions();
    }
    sheet.problems(
        target ->
            Stream.concat(target.nodes().stream(), target.devices().stream())
                .anyMatch(sheet.selection.nodes()::contains));
    // What the view is about comes first.
    boolean real = sheet.subject.view() != DesignView.TOPOLOGY;
    if (real) {
      new DeviceSheet(sheet).ofNodes();
    }
    if (!groups.isEmpty()) {
      hardware();
    }
    if (!real && !sheet.cabling.isEmpty()) {
      new DeviceSheet(sheet).ofNodes();
    }
    sheet.commands("more-like-these", "add-partition");
  }

  private void state(ClusterNow now) {
    boolean alike = now.where(now.state(nodes.first())::equals).containsAll(nodes);
    sheet.add(
        new SheetRow.Fact(
            "Now",
            alike
                ? now.state(nodes.first()).description()
                : now.byCondition().entrySet().stream()
                    .filter(each -> each.getValue().intersects(nodes))
                    .map(
                        each ->
                            Words.number(each.getValue().countShared(nodes))
                                + " "
                                + each.getKey().label())
                    .collect(Collectors.joining(", "))));
  }

  private void leaf() {
    Topology topology = sheet.topology;
    List<TopologyUnit> holding =
        topology.units().stream().filter(unit -> unit.nodes().intersects(nodes)).toList();
    Stream<String> values =
        holding.stream().allMatch(unit -> unit.nodes().containsAll(nodes))
            ? Stream.of(Hostlist.fold(holding.stream().map(TopologyUnit::name).toList()))
            : Stream.concat(
                holding.stream().map(TopologyUnit::name),
                topology.covered().containsAll(nodes) ? Stream.empty() : Stream.of(""));
    sheet.add(
        MixedValueField.field(
                "leaf",
                Words.capitalised(topology.kind().leafNoun()),
                values,
                "none",
                typed -> Additions.place(topology.name(), defined, NewNames.expand(typed)))
            .suggesting(
                topology.units().stream()
                    .filter(TopologyUnit::isLeaf)
                    .map(TopologyUnit::name)
                    .limit(MAX_SUGGESTED)
                    .toList()));
  }

  /**
   * The field holds the partitions that have all the nodes; those with only some are left alone.
   */
  private void partitions() {
    List<Partition> all = sheet.cluster.partitions();
    List<String> holding =
        all.stream()
            .filter(partition -> partition.nodes().containsAll(nodes))
            .map(Partition::name)
            .distinct()
            .toList();
    sheet.add(
        new SheetRow.Field(
                "partitions",
                "Partitions",
                String.join(",", holding),
                typed -> PartitionEdits.setMembership(defined, NewNames.expand(typed)))
            .prompting("none"));
    List<SheetRow.Jump> partly =
        all.stream()
            .filter(
                partition ->
                    partition.nodes().intersects(nodes) && !holding.contains(partition.name()))
            .map(sheet::jumpTo)
            .toList();
    if (!partly.isEmpty()) {
      sheet.add(new SheetRow.Jumps("Some are in", partly));
    }
  }

  private void hardware() {
    sheet.add(new SheetRow.Heading("Hardware"));
    for (HardwareField field : HardwareField.values()) {
      sheet.add(
          MixedValueField.field(
                  field.key(),
                  field.label(),
                  groups.stream().map(field::valueOf),
                  "not set",
                  typed -> HardwareEdits.set(defined, Map.of(field, typed)))
              .inheritedFrom(inherited(field)));
    }
    List<Hardware> unlike = groups.stream().map(NodeGroup::hardware).distinct().toList();
    Optional<NodeFamily> family =
        NodeFamily.commonest(table, nodes).filter(one -> one.nodes().containsAll(nodes));
    if (unlike.size() == 1) {
      sheet.add(new SheetRow.Fact("Each has", unlike.getFirst().label()));
    } else if (family.isPresent()) {
      sheet.add(new SheetRow.Fact("Family", family.get().label()));
    } else {
      sheet.nodes("Node families", nodes);
    }
    family
        .filter(whole -> whole.nodes().equals(nodes) && !whole.variations().isEmpty())
        .ifPresent(
            whole ->
                sheet.add(new SheetRow.Fact("Varies in", String.join(", ", whole.variations()))));
  }

  /** The pair of a DEFAULT line, if that one pair gives all the nodes their value. */
  private @Nullable Span inherited(HardwareField field) {
    List<Optional<Span>> sources =
        groups.stream()
            .map(
                group ->
                    field
                        .pairOf(group)
                        .filter(pair -> !group.line().pairs().contains(pair))
                        .map(Pair::span))
            .distinct()
            .limit(2)
            .toList();
    return sources.size() == 1 ? sources.getFirst().orElse(null) : null;
  }
}
