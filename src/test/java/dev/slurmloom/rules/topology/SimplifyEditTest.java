package dev.slurmloom.rules.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.topology.FormatEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.Fixer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SimplifyEditTest {
  private static final String RULE = "equivalent-switches";
  private static final String LEAVES = "SwitchName=a Nodes=n[1-2]\nSwitchName=b Nodes=n[3-4]\n";

  private static Snapshot withSpines(int count) {
    return Snapshot.of(
        Designs.tree(
            "n[1-4]",
            LEAVES
                + IntStream.rangeClosed(1, count)
                    .mapToObj(
                        i ->
                            "SwitchName=s" + i + " Switches=" + (i % 2 == 0 ? "b,a" : "a,b") + "\n")
                    .collect(Collectors.joining())));
  }

  @Test
  void sixteenSpinesBecomeOne() {
    Snapshot before = withSpines(16);

    assertThat(Findings.only(before, RULE).message()).startsWith("15 of 18 switches repeat others");
    assertThat(Designs.text(Fixer.apply(before, Set.of(RULE)).snapshot().design(), "topology.conf"))
        .isEqualTo(LEAVES + "SwitchName=s1 Switches=a,b\n");
  }

  @Test
  void switchesAreMergedOnlyOnRequest() {
    Snapshot before = withSpines(16);

    assertThat(Fixer.applySafe(before).applied()).isEmpty();
    assertThat(Fixer.apply(before, Set.of(RULE)).applied()).hasSize(1);
  }

  @Property(tries = 300, seed = "11")
  void largestJobsAndTheNodesUnderEachSwitchStay(
      @ForAll long seed, @ForAll boolean dragonfly, @ForAll boolean yaml) {
    Snapshot written = Snapshot.of(randomCluster(new Random(seed), dragonfly));
    Snapshot before = yaml ? written.apply(FormatEdits.convert(FileRole.TOPOLOGY_YAML)) : written;
    Tree was = (Tree) before.cluster().topologies().standard();

    Snapshot after = before.apply(SimplifyEdit.edit(was.name()));

    Tree now = (Tree) after.cluster().topologies().standard();
    assertThat(now.units()).hasSizeLessThan(was.units().size());
    for (TopologyUnit unit : now.units()) {
      assertThat(now.under(unit.name())).isEqualTo(was.under(unit.name()));
      assertThat(now.graph().level(unit.name())).isEqualTo(was.graph().level(unit.name()));
    }
    assertThat(reaches(now)).isEqualTo(reaches(was));
    assertThat(largestJobs(after)).isEqualTo(largestJobs(before));
    assertThat(after.report().loads()).isTrue();
    assertThat(EquivalentSwitchFinder.in(now, after.cluster())).isEmpty();
  }

  private static Set<NodeSet> reaches(Tree tree) {
    return tree.units().stream().map(unit -> tree.under(unit.name())).collect(Collectors.toSet());
  }

  private static List<Integer> largestJobs(Snapshot snapshot) {
    return snapshot.cluster().partitions().stream().map(snapshot.analysis()::largestJob).toList();
  }

  /** Few choices, so that switches often repeat one another; the first leaf always has a twin. */
  private static Design randomCluster(Random random, boolean dragonfly) {
    List<String> lines =
        new ArrayList<>(List.of("SwitchName=twin Nodes=n[10-13]", "SwitchName=l0 Nodes=n[10-13]"));
    List<String> below = new ArrayList<>(List.of("twin", "l0"));
    for (int leaf = 1; leaf < 6; leaf++) {
      int first = 10 + 4 * random.nextInt(6);
      lines.add("SwitchName=l" + leaf + " Nodes=n[" + first + "-" + (first + 3) + "]");
      below.add("l" + leaf);
    }
    for (int tier = random.nextInt(4); tier > 0; tier--) {
      List<String> made = new ArrayList<>();
      for (int count = 1 + random.nextInt(8); count > 0; count--) {
        made.add("t" + tier + "s" + count);
        lines.add("SwitchName=" + made.getLast() + " Switches=" + some(random, below, 3));
      }
      made.add(below.getFirst());
      below = made;
    }
    Collections.shuffle(lines, random);
    StringBuilder conf =
        new StringBuilder(Designs.text(Designs.tree("n[10-35]", ""), "slurm.conf"));
    conf.append(dragonfly ? "TopologyParam=Dragonfly\n" : "")
        .append("PartitionName=call Nodes=switch{twin}\n");
    for (int partition = 0; partition < 4; partition++) {
      conf.append(
          "PartitionName=p"
              + partition
              + " Nodes="
              + some(random, Hostlist.expand("n[10-35]"), 20)
              + "\n");
    }
    return Designs.of(
        "slurm.conf", conf.toString(), "topology.conf", String.join("\n", lines) + "\n");
  }

  private static String some(Random random, List<String> names, int most) {
    return Hostlist.fold(
        random.ints(1 + random.nextInt(most), 0, names.size()).mapToObj(names::get).toList());
  }
}
