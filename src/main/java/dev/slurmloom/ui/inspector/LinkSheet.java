package dev.slurmloom.ui.inspector;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.Set;

/** The inspector's rows for the selected links. */
record LinkSheet(InspectorSheet sheet) {
  void write() {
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
        new SheetRow.Title(
            links.size() == 1
                ? children.getFirst() + " to " + parents.getFirst()
                : Words.count(links.size(), "link"),
            links.size() == 1 ? "Link" : "Links",
            written));
    sheet.add(
        new SheetRow.Jumps(
            "Above",
            List.of(new SheetRow.Jump(NewNames.brief(parents), Selection.ofUnits(parents)))));
    List<String> known =
        children.stream().filter(child -> sheet.topology.unit(child).isPresent()).toList();
    sheet.add(
        known.isEmpty()
            ? new SheetRow.Fact("Below", NewNames.brief(children) + ", not defined")
            : new SheetRow.Jumps(
                "Below",
                List.of(new SheetRow.Jump(NewNames.brief(children), Selection.ofUnits(known)))));
    sheet.commands("unlink");
    sheet.nodes(
        "Nodes below", NodeSet.unionOf(children.stream().map(sheet.fabric::under).toList()));
  }
}
