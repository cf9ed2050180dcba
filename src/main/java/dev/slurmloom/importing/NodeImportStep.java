package dev.slurmloom.importing;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.listing.NodeImport;
import dev.slurmloom.importing.plan.MinimalDesign;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.rules.imported.ImportRemark;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A design once an import's nodes are in it, with what had to be assumed for that. */
record NodeImportStep(
    Design design, Cluster cluster, List<ImportRemark> remarks, List<String> notices) {
  private static final String CLUSTER_NAME = "imported";
  private static final String PARTITION = "batch";

  static NodeImportStep of(List<ListedNode> nodes, Design design, Cluster cluster) {
    NodeImportStep step = new NodeImportStep(design, cluster, List.of(), List.of());
    if (nodes.isEmpty()) {
      return step;
    }
    Optional<Release> newest =
        nodes.stream()
            .map(ListedNode::slurmd)
            .filter(Objects::nonNull)
            .max(Comparator.naturalOrder());
    if (design.notes().release().isEmpty() && newest.filter(step::loadsOn).isPresent()) {
      Design stated = design.withNotes(notes -> notes.withRelease(newest.get()));
      step =
          new NodeImportStep(stated, Cluster.resolve(stated, newest.get()), List.of(), List.of())
              .noting("slurmctld is taken to run " + newest.get() + ", as the newest slurmd does.");
    }
    return cluster.hasSlurmConf() ? step.inOwnConf(nodes) : step.inNewConf(nodes);
  }

  private NodeImportStep inOwnConf(List<ListedNode> nodes) {
    List<ImportRemark> shortfalls = NodeImport.shortfalls(nodes, cluster.nodes());
    Set<String> listed =
        nodes.stream()
            .mapToInt(node -> cluster.nodes().indexOfHost(node.name()))
            .filter(node -> node >= 0)
            .mapToObj(cluster.nodes()::name)
            .collect(Collectors.toSet());
    Edit remember =
        Edit.ofNotes(
            "Note the hardware",
            notes ->
                ImportRemark.store(
                    notes,
                    shortfalls,
                    earlier ->
                        earlier.kind() != ImportRemark.Kind.LESS_HARDWARE
                            || !listed.contains(earlier.subject())));
    NodeImportStep step = apply(NodeImport.of(nodes).then(remember));
    return new NodeImportStep(
        step.design,
        step.cluster,
        shortfalls,
        Stream.concat(notices.stream(), NodeImport.notices(nodes, cluster).stream()).toList());
  }

  private NodeImportStep inNewConf(List<ListedNode> nodes) {
    DesignFile conf =
        MinimalDesign.create(CLUSTER_NAME, MinimalDesign.CONTROLLER, cluster.release())
            .file(FileRole.SLURM_CONF)
            .orElseThrow();
    NodeImportStep step =
        apply(new Edit("Add slurm.conf", (held, _) -> held.with(conf)))
            .apply(NodeImport.of(nodes))
            .apply(MinimalDesign.fitDefaultMemory())
            .noting(
                "A listing has no settings: set ClusterName and SlurmctldHost. The rest, such as"
                    + " DefMemPerCPU, are made up.");
    if (step.cluster.partitions().isEmpty()) {
      step =
          step.apply(PartitionEdits.add(PARTITION, nodes.stream().map(ListedNode::name).toList()));
    }
    return cluster.topologies().source() == FileRole.TOPOLOGY_CONF
        ? step.apply(TopologyEdits.enable(Topology.DEFAULT_NAME))
        : step;
  }

  private boolean loadsOn(Release release) {
    return design.files().isEmpty()
        || Rules.check(
                new Subject(design, new Analysis(Cluster.resolve(design, release), design.notes())))
            .loads();
  }

  private NodeImportStep apply(Edit edit) {
    Design changed = edit.apply(design, cluster);
    return new NodeImportStep(changed, cluster.after(changed), remarks, notices);
  }

  private NodeImportStep noting(String notice) {
    return new NodeImportStep(
        design, cluster, remarks, Stream.concat(notices.stream(), Stream.of(notice)).toList());
  }
}
