package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

final class LinearWithTree implements Rule {
  @Override
  public Description description() {
    return new Description(
        "linear-with-topology",
        Severity.FATAL,
        "select/linear cannot schedule by the topology",
        """
        From 24.05, select/linear together with TopologyPlugin=topology/tree stops slurmctld, even when a \
        topology.yaml takes the plugin's place. Blocks, rings, toruses and trees from topology.yaml load, but \
        select/linear ignores them without a word; that is a warning.

        The fix uses select/cons_tres, with OverSubscribe=EXCLUSIVE on the partitions to keep whole nodes. Changing \
        SelectType loses all running and pending jobs, so it is never applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (!cluster.hasSlurmConf() || !cluster.selectType().equals("linear")) {
      return;
    }
    Topologies topologies = subject.topologies();
    Span where =
        cluster
            .settings()
            .pair("SelectType")
            .or(() -> cluster.settings().pair("TopologyPlugin"))
            .map(Pair::valueSpan)
            .orElse(null);
    if (topologies.plugin() == TopologyKind.TREE
        && subject.release().has(Behaviour.LINEAR_WITH_TREE_FATAL)) {
      findings.accept(
          finding(
                  "select/linear no longer works with topology/tree",
                  "slurmctld stops with \"select/linear with topology/tree is not"
                      + " supported\". Use select/cons_tres, with OverSubscribe=EXCLUSIVE for whole"
                      + " nodes.")
              .at(where)
              .withFix(Fix.unsafe(useConsTres(cluster))));
    } else if (topologies.inForce()
        && topologies.all().stream()
            .anyMatch(
                topology -> !topology.isEmpty() && !subject.analysis().schedulesBy(topology))) {
      findings.accept(
          finding(
                  "select/linear ignores the topology",
                  "Slurm loads it and logs nothing, but jobs get any free nodes, however they are"
                      + " cabled.")
              .withSeverity(Severity.WARNING)
              .at(where)
              .withFix(Fix.unsafe(useConsTres(cluster))));
    }
  }

  private static Edit useConsTres(Cluster cluster) {
    boolean memory = cluster.settings().mentions("SelectTypeParameters", "Memory");
    List<Edit> steps = new ArrayList<>();
    steps.add(SettingEdits.set("SelectType", "select/cons_tres"));
    steps.add(SettingEdits.set("SelectTypeParameters", memory ? "CR_Core_Memory" : "CR_Core"));
    cluster.partitions().stream()
        .filter(partition -> partition.attributes().pair("OverSubscribe", "Shared").isEmpty())
        .forEach(
            partition ->
                steps.add(PartitionEdits.set(partition.name(), "OverSubscribe", "EXCLUSIVE")));
    return Edit.sequence("Use select/cons_tres, with whole nodes", steps);
  }
}
