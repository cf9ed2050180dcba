package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.topology.MisspeltNodes.Miss;
import dev.slurmloom.rules.topology.MisspeltNodes.Slip;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class UnknownNodes implements Rule {
  @Override
  public Description description() {
    return new Description(
        "unknown-nodes",
        Severity.WARNING,
        "The topology names nodes that slurm.conf does not define",
        """
        Slurm drops such names with a warning. They are often nodes that were retired, or a slip: a prefix \
        lost after a comma, as in gpu-n[1-4],n[5-8]; another letter case; a domain name. ALL and the names \
        of node sets mean nothing in a topology file.

        Where MaxNodeCount leaves room for dynamic nodes the names may be deliberate, and this is only a note.

        One fix writes the names that seem meant, another removes the unknown ones. Both are guesses, so \
        neither is applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Topology topology : subject.topologies().all()) {
      Map<Slip, List<Miss>> bySlip = new EnumMap<>(Slip.class);
      for (Miss miss : MisspeltNodes.in(subject, topology)) {
        bySlip.computeIfAbsent(miss.slip(), _ -> new ArrayList<>()).add(miss);
      }
      bySlip.remove(Slip.PADDING);
      bySlip.forEach(
          (slip, misses) ->
              findings.accept(
                  withFixes(report(subject, topology, slip, misses), subject, topology, misses)));
    }
  }

  private Finding report(Subject subject, Topology topology, Slip slip, List<Miss> misses) {
    List<String> names = misses.stream().map(Miss::written).distinct().toList();
    String meant = Words.hosts(misses.stream().map(Miss::meant).toList());
    String hint =
        switch (slip) {
          case LOST_PREFIX -> "; it looks like " + meant + " with the prefix lost";
          case LETTER_CASE -> "; it differs from " + meant + " in letter case";
          case DOMAIN -> "; it looks like " + meant + " with a domain added";
          case PADDING, UNKNOWN -> "";
        };
    boolean dynamic = slip == Slip.UNKNOWN && subject.cluster().expectsDynamicNodes();
    return finding(
            "The topology names %s, which slurm.conf does not define%s"
                .formatted(Words.hosts(names), hint),
            "Slurm drops %s and warns \"Invalid hostnames in %s configuration\".%s"
                .formatted(
                    Words.count(names.size(), "name"),
                    topology.kind().unitNoun(),
                    aside(subject, names, dynamic)))
        .withSeverity(dynamic ? Severity.INFO : Severity.WARNING)
        .at(misses.getFirst().span())
        .onUnits(topology, misses.stream().map(miss -> miss.unit().name()).distinct().toList())
        .onNodes(names);
  }

  private static String aside(Subject subject, List<String> names, boolean dynamic) {
    Set<String> sets =
        subject.cluster().namedSets().stream().map(NamedNodeSet::name).collect(Collectors.toSet());
    if (names.stream().anyMatch(name -> name.equalsIgnoreCase("ALL") || sets.contains(name))) {
      return " ALL and node sets work in partitions only.";
    }
    return dynamic
        ? " MaxNodeCount leaves room for dynamic nodes, so these may be yet to come."
        : "";
  }

  private static Finding withFixes(
      Finding finding, Subject subject, Topology topology, List<Miss> misses) {
    Finding offered =
        misses.getFirst().slip() == Slip.UNKNOWN
            ? finding
            : finding.withFix(Fix.unsafe(asMeant(subject, topology, misses)));
    // A torus needs a name in every position, and a topology with nothing left would not load.
    return topology instanceof Toruses || topology.covered().isEmpty()
        ? offered
        : offered.withFix(
            Fix.unsafe(
                TopologyEdits.unplaceNodes(topology.name(), finding.target().nodes())
                    .named("Remove from the topology")));
  }

  /** A node that was meant may meanwhile stand on another leaf, which it then leaves. */
  private static Edit asMeant(Subject subject, Topology topology, List<Miss> misses) {
    String label = "Change to " + Words.hosts(misses.stream().map(Miss::meant).toList());
    List<Edit> steps = new ArrayList<>(List.of(TopologyFixes.respell(label, misses)));
    NodeSet placed = topology instanceof Toruses ? NodeSet.EMPTY : topology.covered();
    misses.stream()
        .filter(miss -> placed.contains(subject.nodes().indexOf(miss.meant())))
        .collect(
            Collectors.groupingBy(
                miss -> miss.unit().name(),
                LinkedHashMap::new,
                Collectors.mapping(Miss::meant, Collectors.toList())))
        .forEach((unit, nodes) -> steps.add(TopologyEdits.moveNodes(topology.name(), nodes, unit)));
    return Edit.sequence(label, steps);
  }
}
