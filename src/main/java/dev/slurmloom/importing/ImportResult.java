package dev.slurmloom.importing;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.format.ImportedTopology;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.tree.LeafBandwidth;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an import came to.
 *
 * @param leaves each leaf, block or ring that was written, with its nodes
 * @param listedNodes the nodes whose hardware was read
 * @param remarks what was set aside or noticed, device by device
 * @param notices what else the user should know, in sentences
 * @param cableChanges a phrase for each network that was read
 */
public record ImportResult(
    Design design,
    TopologyKind kind,
    List<PlanUnit> leaves,
    List<ListedNode> listedNodes,
    List<LeafBandwidth> blocking,
    List<ImportRemark> remarks,
    List<String> notices,
    List<String> cableChanges) {

  /** With what a further step has made of the design. */
  ImportResult then(ImportedTopology step, List<String> changes, List<String> said) {
    return new ImportResult(
        step.design(),
        leaves.isEmpty() ? step.kind() : kind,
        leaves.isEmpty() ? step.leaves() : leaves,
        listedNodes,
        Stream.concat(blocking.stream(), step.blocking().stream()).toList(),
        Stream.concat(remarks.stream(), step.remarks().stream()).toList(),
        Stream.of(notices, said, step.notices()).flatMap(List::stream).toList(),
        Stream.concat(cableChanges.stream(), changes.stream()).toList());
  }

  public int hostCount() {
    return (int)
        Stream.concat(
                listedNodes.stream().map(ListedNode::name),
                leaves.stream().flatMap(leaf -> leaf.nodes().stream()))
            .distinct()
            .count();
  }

  /** Such as {@code 119 hosts on 4 leaves}. */
  public String summary() {
    List<String> parts = new ArrayList<>();
    if (!listedNodes.isEmpty()) {
      parts.add(
          Words.count(listedNodes.stream().map(ListedNode::name).distinct().count(), "node")
              + " with hardware");
    }
    if (!leaves.isEmpty()) {
      long hosts = leaves.stream().flatMap(leaf -> leaf.nodes().stream()).distinct().count();
      parts.add(
          Words.count(hosts, "host")
              + (kind.hasLinks() ? " on " : " in ")
              + Words.count(leaves.size(), kind.leafNoun()));
    }
    return Stream.concat(Stream.of(String.join(" and ", parts)), cableChanges.stream())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("; "));
  }
}
