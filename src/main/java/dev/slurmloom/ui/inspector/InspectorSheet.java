package dev.slurmloom.ui.inspector;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.fit.JobSizes;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.FabricKinds;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.CableVerdict;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Report;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Collects the inspector's rows for one selection, and writes the sections that several kinds of
 * selection share.
 */
final class InspectorSheet {
  private static final int MAX_PROBLEMS = 4;
  private static final int MAX_BARS = 12;

  final Design design;
  final Analysis analysis;
  final Cluster cluster;
  final Fabric fabric;
  final Topology topology;
  final Selection selection;
  final SheetSubject subject;
  final Cabling cabling;
  final List<CableVerdict> verdicts;
  private final Report report;
  private final List<SheetRow> rows = new ArrayList<>();

  private InspectorSheet(
      Snapshot snapshot, SheetSubject subject, List<CableDifference> differences) {
    this.design = snapshot.design();
    this.analysis = snapshot.analysis();
    this.cluster = snapshot.cluster();
    this.report = snapshot.report();
    this.fabric = analysis.fabric(subject.topology());
    this.topology = fabric.topology();
    this.selection = subject.selection();
    this.subject = subject;
    this.cabling = cluster.cabling();
    this.verdicts = CableVerdict.of(differences, cabling);
  }

  /** If several kinds of thing are selected, one is described and the others are links. */
  static List<SheetRow> of(
      Snapshot snapshot, SheetSubject subject, List<CableDifference> differences) {
    InspectorSheet sheet = new InspectorSheet(snapshot, subject, differences);
    Selection selection = subject.selection();
    List<TopologyUnit> units =
        Hostlist.sort(selection.units()).stream()
            .flatMap(name -> sheet.topology.unit(name).stream())
            .toList();
    List<Island> islands =
        sheet.fabric.islands().stream()
            .filter(island -> selection.islands().contains(island.name()))
            .toList();
    List<Partition> partitions =
        selection.partitions().stream()
            .flatMap(name -> sheet.cluster.partition(name).stream())
            .toList();
    if (!units.isEmpty()) {
      new UnitSheet(sheet, units).write();
    } else if (!selection.devices().isEmpty()) {
      new DeviceSheet(sheet).write();
    } else if (!selection.nodes().isEmpty()) {
      new NodeSheet(sheet).write();
    } else if (!selection.cables().isEmpty()) {
      new CableSheet(sheet).write();
    } else if (!selection.links().isEmpty()) {
      new LinkSheet(sheet).write();
    } else if (!islands.isEmpty()) {
      new IslandSheet(sheet).write(islands);
    } else if (!partitions.isEmpty()) {
      new PartitionSheet(sheet).write(partitions);
    } else if (subject.view() != DesignView.TOPOLOGY
        && sheet.cabling.network(subject.network()).isPresent()) {
      new NetworkSheet(sheet, sheet.cabling.network(subject.network()).get()).write();
    } else {
      new ClusterSheet(sheet).write();
    }
    sheet.rows.addAll(1, new BandwidthRows(sheet).rows());
    sheet.narrowing();
    return List.copyOf(sheet.rows);
  }

  void add(SheetRow row) {
    rows.add(row);
  }

  void commands(String... ids) {
    add(new SheetRow.Commands(List.of(ids)));
  }

  SheetRow.Jump jumpTo(NodeSet nodes) {
    return new SheetRow.Jump(
        Words.count(nodes.size(), "node"), Selection.ofNodes(cluster.nodes().names(nodes)));
  }

  void problems(Predicate<FindingTarget> concerned) {
    List<Finding> findings =
        report.findings().stream().filter(finding -> concerned.test(finding.target())).toList();
    if (!findings.isEmpty()) {
      add(new SheetRow.Heading("Problems"));
      findings.stream().limit(MAX_PROBLEMS).forEach(finding -> add(new SheetRow.Problem(finding)));
      if (findings.size() > MAX_PROBLEMS) {
        add(
            new SheetRow.Note(
                Words.number(findings.size() - (long) MAX_PROBLEMS)
                    + " more in the Problems pane."));
      }
    }
  }

  /** What is lost on each network that has any of the devices or cables. */
  void ifItFails(Set<String> devices, Collection<Cable> cables) {
    List<NetworkFailure> failures = NetworkFailure.onEach(cabling, devices, cables);
    if (!failures.isEmpty()) {
      add(
          new SheetRow.Heading(
              devices.size() + cables.size() == 1 ? "If it fails" : "If they all fail"));
      failures.forEach(
          failure ->
              add(
                  new SheetRow.Text(
                      (failures.size() == 1 ? "" : failure.network().name() + ": ")
                          + failure.summary())));
      int left = NetworkFailure.largestJob(analysis, failures);
      add(
          new SheetRow.Text(
              "The largest job "
                  + (left == analysis.largestJob() ? "stays" : "falls to")
                  + " -N "
                  + left
                  + "."));
      commands("mark-down");
    }
  }

  void problemsOfUnits(Collection<String> units) {
    Set<String> names = Set.copyOf(units);
    problems(
        target ->
            target.topology().equals(topology.name())
                && target.units().stream().anyMatch(names::contains));
  }

  /** The nodes as a host list and by family, each a link that selects it to edit its hardware. */
  void nodes(String heading, NodeSet nodes) {
    if (nodes.isEmpty()) {
      return;
    }
    add(new SheetRow.Heading(heading));
    add(new SheetRow.Copyable("the host list", cluster.nodes().fold(nodes)));
    if (cluster.hasSlurmConf()) {
      bars(
          cluster.nodes().families().stream()
              .filter(family -> family.nodes().intersects(nodes))
              .map(
                  family ->
                      new SheetRow.Bar(
                          new SheetRow.Jump(
                              family.label(), jumpTo(family.nodes().intersect(nodes)).selection()),
                          family.nodes().countShared(nodes),
                          nodes.size()))
              .toList());
    }
  }

  /** The largest job that each partition can run on some nodes, of all that it has. */
  void largestJobs(String heading, NodeSet nodes) {
    List<SheetRow.Bar> bars =
        cluster.partitions().stream()
            .filter(partition -> partition.nodes().intersects(nodes))
            .map(
                partition ->
                    new SheetRow.Bar(
                        jumpTo(partition),
                        analysis.jobSizes(partition, nodes).largest(),
                        analysis.nodeCount(partition)))
            .toList();
    if (!bars.isEmpty()) {
      add(new SheetRow.Heading(heading));
      bars(bars);
    }
  }

  SheetRow.Jump jumpTo(Partition partition) {
    return new SheetRow.Jump(partition.name(), Selection.ofPartitions(List.of(partition.name())));
  }

  void bars(List<SheetRow.Bar> bars) {
    bars.stream().limit(MAX_BARS).forEach(this::add);
    if (bars.size() > MAX_BARS) {
      add(new SheetRow.Note("and " + Words.number(bars.size() - (long) MAX_BARS) + " more"));
    }
  }

  void fabricKind(Island island) {
    List<String> topFirst =
        Stream.concat(Stream.of(island.name()), island.units().stream()).distinct().toList();
    add(
        new SheetRow.Field(
                "fabric",
                "Fabric",
                island.kind(),
                typed -> TopologyEdits.setFabricKind(topology.name(), topFirst, typed))
            .prompting("not stated")
            .suggesting(FabricKinds.known()));
  }

  void jobSizes(JobSizes sizes) {
    add(new SheetRow.Heading("Job sizes that fit"));
    add(
        sizes.largest() == 0
            ? new SheetRow.Note("None.")
            : new SheetRow.Copyable("the job sizes", sizes.toString()));
    if (sizes.hasGaps()) {
      add(new SheetRow.Note("A job of any other -N cannot be placed, even on the idle cluster."));
    }
  }

  private void narrowing() {
    List<SheetRow.Jump> kinds =
        Stream.of(
                new SheetRow.Jump(
                    Words.count(selection.units().size(), topology.kind().unitNoun()),
                    Selection.ofUnits(selection.units())),
                new SheetRow.Jump(
                    Words.count(selection.nodes().size(), "node"),
                    Selection.ofNodes(selection.nodes())),
                new SheetRow.Jump(
                    Words.count(selection.devices().size(), "device"),
                    Selection.ofDevices(selection.devices(), cluster)),
                new SheetRow.Jump(
                    Words.count(selection.cables().size(), "cable"),
                    Selection.ofCables(selection.cables())),
                new SheetRow.Jump(
                    Words.count(selection.links().size(), "link"),
                    Selection.ofLinks(selection.links())),
                new SheetRow.Jump(
                    Words.count(selection.islands().size(), "island"),
                    Selection.ofIslands(selection.islands())),
                new SheetRow.Jump(
                    Words.count(selection.partitions().size(), "partition"),
                    Selection.ofPartitions(selection.partitions())))
            .filter(jump -> !jump.selection().isEmpty())
            .toList();
    if (kinds.size() > 1) {
      rows.add(1, new SheetRow.Jumps("Selected", kinds));
    }
  }
}
