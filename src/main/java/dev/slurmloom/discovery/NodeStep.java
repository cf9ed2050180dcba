package dev.slurmloom.discovery;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.discovery.listing.ListedNode;
import dev.slurmloom.discovery.listing.NodeImport;
import dev.slurmloom.discovery.plan.BareDesign;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Rules;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.cabling.Remark;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A design once an import's nodes are in it, with what had to be assumed for that. */
record NodeStep(Design design, Cluster cluster, List<Remark> remarks, List<String> notices) {
  private static final String CLUSTER_NAME = "imported";
  private static final String PARTITION = "batch";

  static NodeStep of(List<ListedNode> nodes, Design design, Cluster cluster) {
    NodeStep step = new NodeStep(design, cluster, List.of(), List.of());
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
          new NodeStep(stated, Cluster.resolve(stated, newest.get()), List.of(), List.of())
              .noting("slurmctld is taken to run " + newest.get() + ", as the newest slurmd does.");
    }
    return cluster.hasSlurmConf() ? step.inOwnConf(nodes) : step.inNewConf(nodes);
  }

  private NodeStep inOwnConf(List<ListedNode> nodes) {
    List<Remark> shortfalls = NodeImport.shortfalls(nodes, cluster.nodes());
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
                Remark.store(
                    notes,
                    shortfalls,
                    earlier ->
                        earlier.kind() != Remark.Kind.LESS_HARDWARE
                            || !listed.contains(earlier.subject())));
    NodeStep step = apply(NodeImport.of(nodes).then(remember));
    return new NodeStep(
        step.design,
        step.cluster,
        shortfalls,
        Stream.concat(notices.stream(), NodeImport.notices(nodes, cluster).stream()).toList());
  }

  private NodeStep inNewConf(List<ListedNode> nodes) {
    DesignFile conf =
        BareDesign.create(CLUSTER_NAME, BareDesign.CONTROLLER, cluster.release())
            .file(FileRole.SLURM_CONF)
            .orElseThrow();
    NodeStep step =
        apply(new Edit("Add slurm.conf", (held, _) -> held.with(conf)))
            .apply(NodeImport.of(nodes))
            .apply(BareDesign.fitDefaultMemory())
            .noting(
                "A listing does not name the cluster or its controller: set ClusterName and"
                    + " SlurmctldHost.");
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

  private NodeStep apply(Edit edit) {
    Design changed = edit.apply(design, cluster);
    return new NodeStep(changed, cluster.after(changed), remarks, notices);
  }

  private NodeStep noting(String notice) {
    return new NodeStep(
        design, cluster, remarks, Stream.concat(notices.stream(), Stream.of(notice)).toList());
  }
}
