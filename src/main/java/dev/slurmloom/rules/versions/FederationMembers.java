package dev.slurmloom.rules.versions;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.syntax.Pair;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

final class FederationMembers implements FederationRule {
  private static final int MOST = 63;

  @Override
  public Description description() {
    return new Description(
        "federation-members",
        Severity.ERROR,
        "A federation has members that Slurm cannot take",
        """
        The database knows a cluster by its ClusterName, in any letter case, so each must be unique. \
        A federation holds at most 63 clusters, each on 17.11 or later.\
        """);
  }

  @Override
  public void check(FederatedClusters siblings, Consumer<FederatedClusters.Fault> faults) {
    if (siblings.all().size() > MOST) {
      faults.accept(
          new FederatedClusters.Fault(
              "",
              finding(
                  "Federation "
                      + siblings.name()
                      + " has "
                      + siblings.all().size()
                      + " members, but Slurm allows "
                      + MOST,
                  "sacctmgr refuses the rest with \"Too many clusters in this federation\".")));
    }
    Map<String, String> folderByName = new HashMap<>();
    for (FederatedClusters.Sibling member : siblings.all()) {
      Cluster cluster = member.cluster();
      Consumer<Finding> report =
          finding -> faults.accept(new FederatedClusters.Fault(member.folder(), finding));
      String first = folderByName.putIfAbsent(cluster.name(), member.folder());
      if (cluster.name().isEmpty()) {
        report.accept(
            finding(
                member.folder() + " has no ClusterName",
                "The database knows a member by that name alone."));
      } else if (first != null) {
        report.accept(
            finding(
                    first + " and " + member.folder() + " are both named " + cluster.name(),
                    "The database takes them for one cluster, and mixes up their jobs. Letter case"
                        + " does not tell them apart.")
                .at(cluster.settings().pair("ClusterName").map(Pair::valueSpan).orElse(null)));
      }
      if (!cluster.controllerRelease().has(Behaviour.FEDERATIONS)) {
        report.accept(
            finding(
                member.folder()
                    + " runs "
                    + cluster.controllerRelease()
                    + ", which has no federations",
                "They came with " + Behaviour.FEDERATIONS.since() + "."));
      }
    }
  }
}
