package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.topology.FabricEdits;
import dev.slurmloom.edit.topology.TopologyListEdits;
import dev.slurmloom.importing.dump.OutputLines;
import dev.slurmloom.importing.plan.PlanImport;
import dev.slurmloom.importing.plan.PlanSource;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads {@code scontrol show topoconf}: a topology.yaml with placeholders that would change its
 * meaning.
 */
public final class ShownTopoconfImporter implements Importer.OfTopology {
  private static final Pattern UNUSED_TYPE = Pattern.compile("(block|tree|ring|torus3d): \\{}");
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          " +((block|tree|ring|torus3d|flat): \\{}|flat: false|(children|nodes):( null| ~| ''|"
              + " \"\")?|\\w+: \\[])");
  private static final Pattern TYPE = Pattern.compile("(?m)^ +(block|tree|ring|torus3d|flat):");

  @Override
  public String label(SourceText file) {
    return "scontrol show topoconf";
  }

  @Override
  public boolean recognises(SourceText source) {
    return OutputLines.opening(source)
            .anyMatch(line -> line.startsWith("%YAML") || line.contains("scontrol show topoconf"))
        && OutputLines.opening(source).anyMatch(UNUSED_TYPE.asMatchPredicate());
  }

  /** A whole topology.yaml is taken as it is only by a design that has no topology to lose. */
  @Override
  public ImportedTopology read(
      List<SourceText> files, Design design, Cluster cluster, ImportOptions options) {
    String yaml = yamlIn(files.getFirst());
    PlanImport.requireReadable(cluster);
    Design replaced = FabricEdits.replaceYaml(yaml).apply(design, cluster);
    Cluster shown = cluster.after(replaced);
    Topology standard = shown.topologies().standard();
    List<PlanUnit> leaves =
        standard.units().stream()
            .filter(TopologyUnit::isLeaf)
            .map(unit -> PlanUnit.leaf(unit.name(), shown.nodes().names(unit.nodes())))
            .toList();
    List<Topology> held = cluster.topologies().all();
    // A torus cannot be merged, so it comes with the whole file if that loses no topology or node.
    boolean superseded =
        shown.topologies().all().stream().anyMatch(listed -> listed.kind() == TopologyKind.TORUS)
            && held.stream()
                .allMatch(
                    own ->
                        shown
                            .topologies()
                            .named(own.name())
                            .filter(listed -> listed.covered().containsAll(own.covered()))
                            .isPresent());
    if (superseded || (held.size() <= 1 && held.stream().allMatch(Topology::isEmpty))) {
      return new ImportedTopology(
          replaced, standard.kind(), leaves, List.of(), List.of(), List.of());
    }
    Design merged = design;
    Cluster now = cluster;
    List<String> notices = new ArrayList<>();
    for (Topology listed : shown.topologies().all()) {
      if (listed.kind() == TopologyKind.FLAT || listed.kind() == TopologyKind.TORUS) {
        if (listed.kind() == TopologyKind.FLAT && now.topologies().named(listed.name()).isEmpty()) {
          merged = TopologyListEdits.add(listed.name(), TopologyKind.FLAT).apply(merged, now);
          now = now.after(merged);
        } else if (listed.kind() == TopologyKind.TORUS) {
          notices.add(
              "The torus "
                  + listed.name()
                  + " is not taken over, as the design has topologies or nodes that the listing"
                  + " lacks.");
        }
        continue;
      }
      TopologyPlan plan = TopologyPlan.of(listed, shown.nodes());
      PlanImport written =
          listed.equals(standard) && cluster.topologies().source() != FileRole.TOPOLOGY_YAML
              ? PlanImport.of(plan, PlanSource.LISTING, merged, now)
              : PlanImport.named(listed.name(), plan, merged, now);
      notices.addAll(written.notices());
      merged = written.design();
      now = now.after(merged);
    }
    if (now.topologies().source() == FileRole.TOPOLOGY_YAML
        && !now.topologies().standard().name().equals(standard.name())) {
      notices.add(
          "The listing's default topology is "
              + standard.name()
              + "; the design keeps "
              + now.topologies().standard().name()
              + ".");
    }
    return new ImportedTopology(merged, standard.kind(), leaves, List.of(), List.of(), notices);
  }

  /** The text of the topology.yaml that it describes. */
  private static String yamlIn(SourceText source) {
    String yaml =
        source
            .span(source.contentStart(), source.raw().length())
            .text()
            .lines()
            .map(String::stripTrailing)
            .dropWhile(line -> !line.startsWith("- "))
            .takeWhile(line -> line.isEmpty() || line.startsWith("- ") || line.startsWith(" "))
            .filter(PLACEHOLDER.asMatchPredicate().negate())
            .collect(Collectors.joining("\n", "---\n", "\n"));
    if (!TYPE.matcher(yaml).find()) {
      throw new InputException(
          source.span(0, 0),
          "it holds no topology, as when the cluster uses topology.conf; import the output of"
              + " scontrol show topology");
    }
    return yaml;
  }
}
