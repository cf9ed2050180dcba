package dev.slurmloom.ui.federation;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.export.rollout.FederationScript;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.versions.FederatedClusters;
import dev.slurmloom.rules.versions.FederationOffer;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.canvas.DiagramThumbnail;
import dev.slurmloom.ui.state.OpenFederation;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.open.Federation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * All that the overview shows, worked out in the background.
 *
 * @param members those that can be read, with the federation's findings among their own
 * @param unreadable why each of the others cannot
 */
record FederationOverview(
    Federation federation,
    FederatedClusters siblings,
    List<ClusterSet.Member> members,
    Map<String, String> unreadable,
    List<FederatedClusters.Fault> faults,
    List<FederationOffer> uneven,
    Map<String, Diagram> diagrams) {
  static FederationOverview of(OpenFederation open) {
    Federation federation = open.federation().reread();
    Map<String, String> unreadable = new LinkedHashMap<>();
    ClusterSet clusters =
        ClusterSet.of(
            federation,
            open.given(),
            (member, failure) -> unreadable.put(member, String.valueOf(failure.getMessage())));
    FederatedClusters siblings = clusters.siblings().orElseThrow();
    List<FederatedClusters.Fault> faults =
        siblings.check().stream()
            .filter(fault -> fault.finding().severity().atLeast(Severity.WARNING))
            .toList();
    Map<String, Diagram> diagrams =
        clusters.members().stream()
            .collect(
                Collectors.toMap(
                    ClusterSet.Member::folder,
                    member ->
                        DiagramThumbnail.draw(
                            member.snapshot(),
                            "",
                            3 * MemberCard.PICTURE_WIDTH,
                            3 * MemberCard.PICTURE_HEIGHT)));
    return new FederationOverview(
        federation,
        siblings,
        clusters.checked(),
        unreadable,
        faults,
        FederationOffer.uneven(siblings),
        diagrams);
  }

  /** Equal for two overviews that would look the same. */
  List<Object> sources() {
    return List.of(
        federation,
        members.stream().map(member -> member.snapshot().design()).toList(),
        unreadable);
  }

  Diagram diagram(ClusterSet.Member member) {
    return requireNonNull(diagrams.get(member.folder()));
  }

  boolean usesTheDatabase(ClusterSet.Member member) {
    return siblings.database().isPresent()
        && siblings
            .database()
            .equals(
                FederatedClusters.databaseOf(
                    new FederatedClusters.Sibling(member.folder(), member.snapshot().analysis())));
  }

  String figures() {
    List<Analysis> all = members.stream().map(member -> member.snapshot().analysis()).toList();
    if (all.isEmpty()) {
      return "Add the clusters that share one slurmdbd.";
    }
    return Words.count(all.size(), "cluster")
        + " · "
        + Words.count(all.stream().mapToInt(Analysis::nodeCount).sum(), "node")
        + " · largest job -N "
        + all.stream().mapToInt(Analysis::largestJob).max().orElseThrow()
        + ", because a job never spans clusters";
  }

  String commands() {
    return String.join(
        "\n",
        FederationScript.commands(
            federation.name(),
            members.stream().map(member -> member.snapshot().cluster().name()).toList()));
  }
}
