package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.StateFiles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/**
 * Drains and allocates nodes of seeded trees and blocks, reads what the controller then prints, and
 * asks it for every job size. Set -Dconformance.seed and -Dconformance.count for others.
 */
@Tag("conformance")
class ClusterNowConformanceTest {
  private static final long FIRST_SEED = Long.getLong("conformance.seed", 1);
  private static final int COUNT = Integer.getInteger("conformance.count", 15);
  private static final List<String> LISTINGS =
      List.of(
          "sinfo",
          "sinfo -N -l",
          "sinfo -h",
          "sinfo --json",
          "sinfo -O nodelist:200,statecomplete:40",
          "scontrol show nodes",
          "scontrol -o show nodes");

  /** With no slurmd, a job that was granted ends only when its nodes are set down. */
  private static final String PRELUDE =
      """
      end() {
        nodes=$(squeue -h -n probe -o %N)
        scancel -n probe
        scontrol update nodename="$nodes" state=down reason=reset
        scontrol update nodename="$nodes" state=idle
      }
      largest() {
        for n in $(seq "$3" -1 1); do
          if salloc --no-shell --immediate -J probe -p "$2" -N"$n" $4 --mem=1 >/dev/null 2>&1; then
            end; echo "$1 $2 $n"; return
          fi
        done
        echo "$1 $2 0"
      }
      """;

  @TestFactory
  Stream<DynamicTest> theLargestJobsInTreesAreThoseThatSlurmGrants() {
    return cases(RealSlurm.RELEASES, false);
  }

  @TestFactory
  Stream<DynamicTest> theLargestJobsInBlocksAreThoseThatSlurmGrants() {
    return cases(RealSlurm.RELEASES.stream().filter(each -> each != Release.V22_05).toList(), true);
  }

  private static Stream<DynamicTest> cases(List<Release> releases, boolean blocks) {
    return LongStream.range(FIRST_SEED, FIRST_SEED + COUNT)
        .mapToObj(
            seed ->
                DynamicTest.dynamicTest(
                    "seed " + seed,
                    () ->
                        compare(seed, releases.get(Math.floorMod(seed, releases.size())), blocks)));
  }

  private static void compare(long seed, Release release, boolean blocks) {
    Dice dice = new Dice(new SplittableRandom(seed));
    int units = dice.number(2, 3, 4, 5, 6);
    int each = dice.number(2, 3, 4);
    Design design = design(dice, units, each, blocks);
    Snapshot snapshot = Snapshot.of(design, ReleaseChoice.given(release));
    String changes = changes(dice, units * each);
    String script =
        PRELUDE
            + changes
            + LISTINGS.stream()
                .map(command -> "echo '-----'; " + command + "\n")
                .collect(Collectors.joining())
            + "echo '-----'\n"
            + questions("now", snapshot);
    RealSlurm.Reply reply = RealSlurm.of(release).run(design, script);
    String about = "on " + release + Comparison.listing(design) + script;
    assertThat(reply.ending()).as(about + reply.output()).isEqualTo(RealSlurm.Ending.ANSWERED);
    // The same troubles, once the jobs have ended.
    String later =
        RealSlurm.of(release)
            .run(
                design,
                PRELUDE + changes.replaceAll("salloc.*", "") + questions("service", snapshot))
            .output();
    List<String> parts = List.of(reply.output().split("-----\n", -1));
    for (String printed : parts.subList(1, parts.size() - 1)) {
      ClusterNow now =
          new StateFiles(List.of(SourceText.ofText("out", printed)), Instant.now())
              .applyTo(snapshot)
              .analysis()
              .now()
              .orElseThrow();
      assertThat(now.caveats()).as(printed).isEmpty();
      List<String> figures = new ArrayList<>();
      for (Partition partition : snapshot.cluster().partitions()) {
        figures.add("now " + partition.name() + " " + now.largestJob(partition).now());
        figures.add("service " + partition.name() + " " + now.largestJob(partition).inService());
      }
      assertThat(figures)
          .as(about + parts.get(1))
          .containsExactlyInAnyOrderElementsOf((parts.getLast() + later).lines().toList())
          .contains(
              "now all " + now.largestJob().now(), "service all " + now.largestJob().inService());
    }
  }

  private static Design design(Dice dice, int units, int each, boolean blocks) {
    int count = units * each;
    StringBuilder topology = new StringBuilder();
    for (int unit = 0; unit < units; unit++) {
      topology.append(
          "%sName=u%d Nodes=n[%d-%d]\n"
              .formatted(blocks ? "Block" : "Switch", unit, unit * each + 1, (unit + 1) * each));
    }
    int joined = dice.random().nextInt(units);
    topology.append(
        blocks
            ? "BlockSizes="
                + each
                + dice.maybe(2, "," + 2 * each, "," + 2 * each + (units > 3 ? "," + 4 * each : ""))
                + "\n"
            : "SwitchName=top Switches=u[0-" + joined + "]\n");
    int light = dice.random().nextInt(1, count);
    return Designs.of(
        "slurm.conf",
        Designs.TREE_SETTINGS.replace("/tree", blocks ? "/block" : "/tree")
            + """
            NodeName=n[1-%d] CPUs=4 RealMemory=8000
            NodeName=n[%d-%d] CPUs=4 RealMemory=8000%s
            PartitionName=all Nodes=ALL Default=YES
            PartitionName=some Nodes=n[%d-%d]%s
            """
                .formatted(
                    light,
                    light + 1,
                    count,
                    dice.maybe(2, " Weight=5"),
                    dice.random().nextInt(1, count),
                    count,
                    dice.maybe(3, " MaxNodes=3", " MinNodes=2")),
        "topology.conf",
        topology.toString());
  }

  private static String changes(Dice dice, int count) {
    StringBuilder script = new StringBuilder();
    for (int node = 1; node <= count; node++) {
      if (dice.oneIn(4)) {
        script.append(
            "salloc --no-shell -J busy --mem=1 -w n%d %s 2>/dev/null\n"
                .formatted(node, dice.pick("--exclusive", "-n1")));
      }
      if (dice.oneIn(5)) {
        script.append(
            "scontrol update nodename=n%d state=%s reason='bad fan'\n"
                .formatted(node, dice.pick("drain", "drain", "down", "fail")));
      }
    }
    return script.toString();
  }

  private static String questions(String when, Snapshot snapshot) {
    return snapshot.cluster().partitions().stream()
        .map(
            partition ->
                "largest %s %s %d %s\n"
                    .formatted(
                        when,
                        partition.name(),
                        partition.nodes().size(),
                        when.equals("now") ? "--exclusive" : ""))
        .collect(Collectors.joining());
  }
}
