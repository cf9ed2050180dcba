package dev.slurmloom.ui.inspector;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.stream.Collectors;

/** The inspector's rows for one or more islands. */
record IslandSheet(InspectorSheet sheet) {
  void write(List<Island> islands) {
    NodeSet nodes = NodeSet.unionOf(islands.stream().map(Island::nodes).toList());
    List<String> units = islands.stream().flatMap(island -> island.units().stream()).toList();
    Island first = islands.getFirst();
    if (islands.size() == 1) {
      sheet.add(new SheetRow.Title(first.label(), "Island", null));
      sheet.fabricKind(first);
      sheet.add(new SheetRow.Fact("Largest job", "-N " + first.largestJob()));
    } else {
      sheet.add(
          new SheetRow.Title(
              Words.count(islands.size(), "island"),
              Words.brief(islands.stream().map(Island::label).collect(Collectors.joining(", "))),
              null));
    }
    sheet.add(
        new SheetRow.Jumps(
            "Holds",
            List.of(
                new SheetRow.Jump(
                    Words.count(units.size(), sheet.topology.kind().unitNoun()),
                    Selection.ofUnits(units)),
                sheet.jumpTo(nodes))));
    sheet.problemsOfUnits(units);
    sheet.nodes("Nodes", nodes);
    sheet.largestJobs("Largest job here", nodes);
    sheet.commands("add-partition");
  }
}
