package dev.slurmloom.cluster.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.partitions.MemoryEdits;
import dev.slurmloom.edit.partitions.PartitionSplits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

class NodeFamilyTest {
  private static final Snapshot SITE =
      Snapshot.of(
          Designs.of(
              "slurm.conf",
              """
              ClusterName=demo
              SlurmctldHost=head
              SelectType=select/cons_tres
              SelectTypeParameters=CR_Core_Memory
              GresTypes=gpu
              NodeName=odd CPUs=40 RealMemory=96000
              NodeName=a[01-40] CPUs=40 RealMemory=192000 Feature=ib
              NodeName=b[1-2] CPUs=40 RealMemory=191880 Feature=ib,old
              NodeName=g[1-8] CPUs=40 RealMemory=768000 Gres=gpu:a100:4
              NodeName=h[1-8] CPUs=40 RealMemory=768000 Gres=gpu:h100:4
              PartitionName=all Nodes=ALL Default=YES
              """));

  @Test
  void nodesThatDifferLittleAreOneFamily() {
    assertThat(SITE.cluster().nodes().families())
        .extracting(NodeFamily::label, family -> family.nodes().size(), NodeFamily::varies)
        .containsExactly(
            tuple("40 CPUs · 94 GiB", 1, ""),
            tuple(
                "40 CPUs · 188 GiB",
                42,
                "Varies in memory (191,880 to 192,000 MiB), features (old)"),
            tuple("40 CPUs · 750 GiB · 4 × a100", 8, ""),
            tuple("40 CPUs · 750 GiB · 4 × h100", 8, ""));
  }

  @Test
  void anOddNodeSetsNoDefault() {
    MemoryPlan plan = MemoryPlan.all(SITE.cluster()).getFirst();
    assertThat(plan.recommended()).hasValue(191_880 / 40);
    Snapshot after = SITE.apply(MemoryEdits.setDefault("all", MemoryAmount.perCpu(191_880 / 40)));
    assertThat(after.report().findings())
        .filteredOn(finding -> finding.rule().equals("default-memory-too-large"))
        .extracting(Finding::severity, Finding::foldedNodes, Finding::fixes)
        .containsExactly(tuple(Severity.WARNING, "odd", List.of()));
  }

  @Test
  void anOddNodeGetsNoPartition() {
    assertThat(SITE.apply(PartitionSplits.byFamily("all")).cluster().partitions())
        .extracting(partition -> partition.nodes().size())
        .containsExactlyInAnyOrder(59, 42, 8, 8);
  }
}
