package dev.slurmloom.ui.inspector;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.stream.Stream;

/** Switches, blocks, rings or toruses. */
record UnitSheet(InspectorSheet sheet, List<TopologyUnit> units) {
  void write() {
    NodeSet reach = NodeSet.unionOf(names().stream().map(sheet.fabric::under).toList());
    if (units.size() == 1) {
      one(units.getFirst());
    } else {
      sheet.add(
          new SheetRow.Title(NewNames.brief(names()), Words.count(units.size(), noun()), null));
      nameField();
    }
    if (sheet.topology.kind().hasLinks()) {
      parents();
      sheet
          .fabric
          .islandOf(units.getFirst().name())
          .filter(island -> island.units().containsAll(names()))
          .ifPresent(sheet::fabricKind);
      linkSpeed();
    }
    if (units.size() == 1 && units.getFirst().draft()) {
      sheet.add(
          new SheetRow.Note(
              "A draft: it enters the topology file once it has "
                  + (sheet.topology.kind().hasLinks() ? "nodes or children." : "nodes.")));
    } else if (units.size() == 1) {
      sheet.add(
          new SheetRow.Fact(
              "Largest job", "-N " + sheet.fabric.largestJob(units.getFirst().name())));
    }
    sheet.commands("add-parent", "link-to");
    List<String> real =
        names().stream()
            .flatMap(
                name ->
                    sheet
                        .analysis
                        .realSwitches(sheet.topology)
                        .getOrDefault(name, List.of())
                        .stream())
            .toList();
    if (!real.isEmpty()) {
      sheet.add(
          new SheetRow.Jumps(
              "Stands for",
              List.of(
                  new SheetRow.Jump(
                      real.size() + " real switches", Selection.ofDevices(real, sheet.cluster)))));
    }
    sheet.problemsOfUnits(names());
    if (units.size() == 1) {
      new BlockAndTorusRows(sheet).ofUnit(units.getFirst());
    }
    sheet.nodes("Reaches", reach);
    sheet.largestJobs(
        "Largest job "
            + sheet.topology.kind().preposition()
            + " "
            + (units.size() == 1 ? "this " + noun() : "these"),
        reach);
  }

  private void one(TopologyUnit unit) {
    String kind =
        sheet.topology.kind().hasLinks()
            ? unit.isLeaf()
                ? "Leaf switch"
                : "Switch, level " + sheet.topology.graph().level(unit.name())
            : Words.capitalised(noun());
    sheet.add(new SheetRow.Title(unit.name(), kind, unit.span().orElse(null)));
    nameField();
    if (sheet.topology instanceof Toruses toruses) {
      new BlockAndTorusRows(sheet).torusFields(toruses, unit);
      return;
    }
    String nodes = nodesOf(unit);
    if (unit.isLeaf() || !nodes.isEmpty()) {
      sheet.add(
          new SheetRow.Field(
                  "nodes",
                  "Nodes",
                  nodes,
                  typed -> TopologyEdits.setNodes(topology(), unit.name(), NewNames.expand(typed)))
              .prompting(sheet.topology.kind().isOrdered() ? "in ring order" : "none"));
    }
    if (sheet.topology.kind().hasLinks() && (!unit.isLeaf() || nodes.isEmpty())) {
      sheet.add(
          new SheetRow.Field(
                  "children",
                  "Children",
                  Hostlist.fold(unit.children()),
                  typed ->
                      TopologyEdits.setChildren(topology(), unit.name(), NewNames.expand(typed)))
              .prompting("none"));
    }
  }

  private String nodesOf(TopologyUnit unit) {
    NodeList listed = unit.listed();
    return sheet.topology.kind().isOrdered() && listed != null
        ? Hostlist.foldInOrder(listed.names())
        : Hostlist.fold(
            Stream.concat(
                    sheet.cluster.nodes().names(unit.nodes()).stream(),
                    unit.unknownNodes().stream())
                .toList());
  }

  private void nameField() {
    sheet.add(
        new SheetRow.Field(
                "name",
                units.size() == 1 ? "Name" : "Names",
                Hostlist.foldInOrder(names()),
                typed -> TopologyEdits.rename(topology(), names(), NewNames.expand(typed)))
            .renaming(Selection::ofUnits));
  }

  private void parents() {
    sheet.add(
        MixedValueField.field(
            "parents",
            "Parents",
            names().stream().map(name -> Hostlist.fold(sheet.topology.graph().parents(name))),
            "none",
            typed -> TopologyEdits.setParents(topology(), names(), NewNames.expand(typed))));
  }

  private void linkSpeed() {
    if (units.stream().allMatch(unit -> unit.declaration() instanceof ConfLine)) {
      Stream<String> speeds =
          units.stream()
              .map(
                  unit ->
                      requireNonNull(unit.declaration())
                          .pair("LinkSpeed")
                          .map(Pair::value)
                          .orElse(""));
      sheet.add(
          MixedValueField.field(
              "speed",
              "LinkSpeed",
              speeds,
              "not set",
              typed -> TopologyEdits.setLinkSpeed(topology(), names(), typed)));
    }
  }

  private List<String> names() {
    return units.stream().map(TopologyUnit::name).toList();
  }

  private String topology() {
    return sheet.topology.name();
  }

  private String noun() {
    return sheet.topology.kind().unitNoun();
  }
}
