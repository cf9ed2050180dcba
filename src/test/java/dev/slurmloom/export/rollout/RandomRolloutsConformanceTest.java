package dev.slurmloom.export.rollout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cli.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Seeded random changes, rolled out to a live cluster with running, pending and arriving jobs. Set
 * -Dconformance.seed and -Dconformance.rollouts for a longer run.
 */
@Tag("conformance")
class RandomRolloutsConformanceTest {
  private static final long FIRST_SEED = Long.getLong("conformance.seed", 1);
  private static final int COUNT = Integer.getInteger("conformance.rollouts", 12);

  private static final List<String> ARRIVING =
      List.of("-n1 -p debug", "-n1 -p short", "-n1 -w n3", "-n1 -w n2", "-n1", "-n1 -p test");

  @TempDir Path root;

  @TestFactory
  Stream<DynamicTest> noJobIsLostUnlessItWasNamed() {
    return LongStream.range(FIRST_SEED, FIRST_SEED + COUNT)
        .mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> rollOut(seed)));
  }

  private void rollOut(long seed) throws Exception {
    RandomChange change = RandomChange.of(seed);
    SplittableRandom random = new SplittableRandom(~seed);
    Path folder = Files.createDirectory(root.resolve("seed" + seed));
    LiveCluster cluster =
        new LiveCluster(folder, LiveCluster.RELEASES.get(Math.floorMod(seed / 2, 2)))
            .with("old", change.before())
            .with("new", change.after());
    String tool = seed % 2 == 0 ? "clush" : "ansible";
    boolean forced = Math.floorMod(seed, 3) == 0;
    String failing = forced ? "" : List.of("", "head", "n1", "n2").get(random.nextInt(4));
    int step = 1 + random.nextInt(failing.equals("head") ? 10 : 4);

    StringBuilder script = new StringBuilder("export WAIT=20\n");
    change.jobs().forEach(job -> script.append("submit " + job + "\n"));
    script.append("await_scheduler\nssh head squeue --json >queue\n");
    if (!failing.isEmpty()) {
      boolean onwards = !failing.equals("head") && random.nextBoolean();
      script.append("fail_step %s %d %s\n".formatted(failing, step, onwards ? "onwards" : ""));
    }
    if (!forced) {
      script.append(
          "(sleep %d; while [[ ! -e over ]]; do submit %s; sleep 1; done) &\n"
              .formatted(random.nextInt(8), ARRIVING.get(random.nextInt(ARRIVING.size()))));
    }
    script.append(forced ? "END_JOBS=yes " : "").append("roll_out " + tool + " new.out\n");
    script.append("echo status=$?\ntouch over; wait; sleep 3\nreport\necho new=$(holders new)\n");

    LiveCluster.Output output = cluster.run(script.toString());

    String story = change.edits() + "\n" + script + output.text();
    boolean done = output.get("status").equals("0");
    System.out.printf(
        "seed %d: %s %s%s%s: %s; jobs %d, lost %d%n",
        seed,
        cluster.release(),
        tool,
        forced ? " forced" : "",
        failing.isEmpty() ? "" : " with step " + step + " failing on " + failing,
        done
            ? "rolled out"
            : output.text().contains("FAILED.")
                ? "undone"
                : output.text().contains("FAILED,") ? "kept" : "refused",
        Files.readAllLines(folder.resolve("submitted")).size(),
        output.words("lost").size());
    assertThat(output.words("lost")).as(story).isSubsetOf(forced ? named(cluster) : List.of());
    assertThat(output.get("answers")).as(story).isNotEqualTo("0");
    assertThat(output.words("closed")).as(story).isEmpty();
    if (done) {
      assertThat(output.words("new")).as(story).contains("head", "n1", "n2");
      assertThat(output.words("out")).as(story).isEmpty();
    } else if (!output.text().contains("the new files stay")) {
      assertThat(output.words("new")).as(story).isSubsetOf(failing);
      assertThat(output.words("out")).as(story).isSubsetOf(failing);
    }
  }

  private static List<String> named(LiveCluster cluster) {
    Path folder = cluster.folder();
    Run diff =
        Run.of(
            "diff",
            folder.resolve("old"),
            folder.resolve("new"),
            "--slurm",
            cluster.release(),
            "--format",
            "json",
            "--jobs",
            folder.resolve("queue"));
    return diff.json().get("jobs").get("ended").valueStream().map(JsonNode::asString).toList();
  }
}
