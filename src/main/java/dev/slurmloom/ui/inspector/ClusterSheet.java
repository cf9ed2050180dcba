package dev.slurmloom.ui.inspector;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.stream.IntStream;

/** With nothing selected: the cluster, and the topology that is shown. */
record ClusterSheet(InspectorSheet sheet) {
  void write() {
    Cluster cluster = sheet.cluster;
    String name = cluster.settings().text("ClusterName").orElse("");
    sheet.add(
        new SheetRow.Title(
            cluster.hasSlurmConf() ? name.isEmpty() ? "Cluster" : name : "Topology alone",
            Words.count(sheet.analysis.nodeCount(), "node")
                + (cluster.hasSlurmConf()
                    ? ", " + Words.count(cluster.partitions().size(), "partition")
                    : ""),
            null));
    if (cluster.hasSlurmConf()) {
      sheet.add(new SheetRow.Field("name", "Cluster", name, SettingEdits::setClusterName));
      controllers();
    } else {
      sheet.add(
          new SheetRow.Note("With no slurm.conf, the nodes are those that the topology names."));
    }
    topology();
    islands();
  }

  private void controllers() {
    List<Pair> lines = SettingEdits.controllers(sheet.cluster);
    for (int i = 0; i < Math.max(1, lines.size()); i++) {
      int index = i;
      sheet.add(
          new SheetRow.Field(
                  "controller" + i,
                  i == 0 ? "Controller" : "Backup",
                  i < lines.size() ? lines.get(i).value() : "",
                  typed -> SettingEdits.setController(index, typed))
              .prompting("host name"));
    }
  }

  private void topology() {
    Topology topology = sheet.topology;
    Topologies topologies = sheet.cluster.topologies();
    sheet.add(new SheetRow.Heading("Topology"));
    if (topology.entry().isPresent()) {
      sheet.add(
          new SheetRow.Field(
                  "topology",
                  "Name",
                  topology.name(),
                  typed -> TopologyListEdits.rename(topology.name(), typed))
              .andThen((view, typed) -> view.topologyProperty().set(typed)));
      sheet.add(new SheetRow.Fact("Kind", topology.kind().plugin()));
    } else if (sheet.cluster.hasSlurmConf()) {
      sheet.add(
          new SheetRow.Field(
                  "plugin",
                  "Plugin",
                  sheet.cluster.settings().text("TopologyPlugin").orElse(""),
                  typed ->
                      typed.isEmpty()
                          ? SettingEdits.unset("TopologyPlugin")
                          : SettingEdits.set("TopologyPlugin", typed))
              .prompting("not set")
              .suggesting(
                  TopologyKind.inConf().stream()
                      .filter(kind -> kind.existsOn(sheet.cluster.release()))
                      .map(kind -> "topology/" + kind.plugin())
                      .toList()));
    }
    FileRole source = topologies.source();
    sheet.add(
        new SheetRow.Fact(
            "File",
            source == null
                ? "none"
                : sheet.design.file(source).map(DesignFile::path).orElse(source.fileName())));
    if (!(topology instanceof Flat)) {
      sheet.add(
          new SheetRow.Fact(
              "Holds",
              Words.count(topology.units().size(), topology.kind().unitNoun()) + levels()));
    }
    if (!(topology instanceof Flat)
        && !topology.isEmpty()
        && !sheet.analysis.schedulesBy(topology)) {
      sheet.add(new SheetRow.Note("Slurm does not schedule by this topology."));
    }
    if (topologies.all().size() > 1) {
      users();
    }
    new BlockAndTorusRows(sheet).ofTopology();
    if (source == FileRole.TOPOLOGY_YAML || sheet.cluster.release().has(Behaviour.TOPOLOGY_YAML)) {
      sheet.commands("enable-topology", "convert-topology", "add-topology", "remove-topology");
    } else {
      sheet.commands("enable-topology");
    }
  }

  private String levels() {
    Topology tree = sheet.topology;
    return tree.kind().hasLinks() && !tree.isEmpty()
        ? " in "
            + Words.count(
                1L
                    + tree.units().stream()
                        .mapToInt(unit -> tree.graph().level(unit.name()))
                        .max()
                        .orElse(0),
                "level")
        : "";
  }

  private void users() {
    Topologies topologies = sheet.cluster.topologies();
    List<SheetRow.Jump> users =
        sheet.cluster.partitions().stream()
            .filter(partition -> topologies.of(partition).equals(sheet.topology))
            .map(sheet::jumpTo)
            .toList();
    sheet.add(
        users.isEmpty()
            ? new SheetRow.Fact("Used by", "no partition")
            : new SheetRow.Jumps("Used by", users));
    sheet.add(
        topologies.standard().equals(sheet.topology)
            ? new SheetRow.Note("The default for partitions that choose none.")
            : new SheetRow.Edits(
                List.of(
                    TopologyListEdits.makeDefault(sheet.topology.name())
                        .named("Make it the default topology"))));
  }

  private void islands() {
    List<Island> islands = sheet.fabric.islands();
    if (!islands.isEmpty()) {
      List<String> labels = sheet.fabric.islandLabels();
      sheet.add(new SheetRow.Heading("Largest job in each island"));
      sheet.bars(
          IntStream.range(0, islands.size())
              .mapToObj(i -> bar(islands.get(i), labels.get(i)))
              .toList());
    }
  }

  private SheetRow.Bar bar(Island island, String label) {
    return new SheetRow.Bar(
        new SheetRow.Jump(label, Selection.ofIslands(List.of(island.name()))),
        island.largestJob(),
        sheet.analysis.nodeCount());
  }
}
