package dev.slurmloom.ui.inspector;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.edit.NewNames;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Islands, partitions and links. */
record GroupSheets(Sheet sheet) {
  private static final List<String> LIMITS =
      List.of(
          "MaxTime",
          "DefaultTime",
          "MinNodes",
          "MaxNodes",
          "DefMemPerCPU",
          "DefMemPerNode",
          "OverSubscribe",
          "Topology",
          "State");

  void islands(List<Island> islands) {
    NodeSet nodes = NodeSet.unionOf(islands.stream().map(Island::nodes).toList());
    List<String> units = islands.stream().flatMap(island -> island.units().stream()).toList();
    Island first = islands.getFirst();
    if (islands.size() == 1) {
      sheet.add(new Row.Title(first.label(), "Island", null));
      sheet.fabricKind(first);
      sheet.add(new Row.Fact("Largest job", "-N " + first.largestJob()));
    } else {
      sheet.add(
          new Row.Title(
              Words.count(islands.size(), "island"),
              Words.brief(islands.stream().map(Island::label).collect(Collectors.joining(", "))),
              null));
    }
    sheet.add(
        new Row.Jumps(
            "Holds",
            List.of(
                new Row.Jump(
                    Words.count(units.size(), sheet.topology.kind().unitNoun()),
                    Selection.ofUnits(units)),
                sheet.jumpTo(nodes))));
    sheet.problemsOfUnits(units);
    sheet.nodes("Nodes", nodes);
    sheet.largestJobs("Largest job here", nodes);
    sheet.commands("add-partition");
  }

  void partitions(List<Partition> partitions) {
    NodeSet nodes = NodeSet.unionOf(partitions.stream().map(Partition::nodes).toList());
    if (partitions.size() == 1) {
      partition(partitions.getFirst());
    } else {
      sheet.add(
          new Row.Title(
              Words.count(partitions.size(), "partition"),
              Words.count(nodes.size(), "node") + " together",
              null));
      sheet.add(new Row.Heading("Largest job"));
      sheet.bars(
          partitions.stream()
              .map(
                  partition ->
                      new Row.Bar(
                          sheet.jumpTo(partition),
                          sheet.analysis.largestJob(partition),
                          sheet.analysis.nodeCount(partition)))
              .toList());
    }
    sheet.add(new Row.Pane("Partitions"));
    sheet.problems(
        target -> target.partitions().stream().anyMatch(sheet.selection.partitions()::contains));
    if (partitions.size() == 1 && sheet.analysis.jobSizes(partitions.getFirst()).hasGaps()) {
      sheet.jobSizes(sheet.analysis.jobSizes(partitions.getFirst()));
    }
    sheet.nodes("Nodes", nodes);
  }

  private void partition(Partition partition) {
    boolean standard = sheet.cluster.defaultPartition().equals(Optional.of(partition));
    sheet.add(
        new Row.Title(
            partition.name(),
            standard ? "Default partition" : "Partition",
            partition.line().head().valueSpan()));
    sheet.add(
        new Row.Field(
                "name",
                "Name",
                partition.name(),
                typed -> PartitionEdits.rename(partition.name(), typed))
            .renaming(Selection::ofPartitions));
    sheet.add(new Row.Jumps("Holds", List.of(sheet.jumpTo(partition.nodes()))));
    sheet.add(new Row.Fact("Largest job", "-N " + sheet.analysis.largestJob(partition)));
    for (String key : LIMITS) {
      partition
          .attributes()
          .pair(key)
          .ifPresent(
              pair ->
                  sheet.add(
                      new Row.Fact(
                          key,
                          pair.value()
                              + (partition.line().pair(key).isPresent() ? "" : " (inherited)"))));
    }
  }

  void links() {
    Set<SwitchLink> links = sheet.selection.links();
    List<String> parents =
        Hostlist.sort(links.stream().map(SwitchLink::parent).distinct().toList());
    List<String> children =
        Hostlist.sort(links.stream().map(SwitchLink::child).distinct().toList());
    Span written =
        parents.size() > 1
            ? null
            : sheet
                .topology
                .unit(parents.getFirst())
                .map(TopologyUnit::childList)
                .map(list -> list.pair().valueSpan())
                .orElse(null);
    sheet.add(
        new Row.Title(
            links.size() == 1
                ? children.getFirst() + " to " + parents.getFirst()
                : Words.count(links.size(), "link"),
            links.size() == 1 ? "Link" : "Links",
            written));
    sheet.add(
        new Row.Jumps(
            "Above", List.of(new Row.Jump(NewNames.brief(parents), Selection.ofUnits(parents)))));
    List<String> known =
        children.stream().filter(child -> sheet.topology.unit(child).isPresent()).toList();
    sheet.add(
        known.isEmpty()
            ? new Row.Fact("Below", NewNames.brief(children) + ", not defined")
            : new Row.Jumps(
                "Below",
                List.of(new Row.Jump(NewNames.brief(children), Selection.ofUnits(known)))));
    sheet.commands("unlink");
    sheet.nodes(
        "Nodes below", NodeSet.unionOf(children.stream().map(sheet.fabric::under).toList()));
  }
}
