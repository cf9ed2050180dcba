package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.RandomCluster;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/**
 * Seeded random clusters, sound and broken. Set -Dconformance.seed and -Dconformance.count for
 * others.
 */
@Tag("conformance")
class RandomClustersConformanceTest {
  /** The newest release has the most kinds of topology, so it gets half. */
  private static final List<Release> TURNS =
      List.of(Release.V22_05, Release.V26_05, Release.V24_11, Release.V26_05);

  private static final long FIRST_SEED = Long.getLong("conformance.seed", 1);
  private static final int COUNT = Integer.getInteger("conformance.count", 300);
  private static final int MOST_DEATHS_IN_100 = 5;

  private final List<Comparison> done = new ArrayList<>();

  @TestFactory
  Stream<DynamicTest> randomClustersAgree() {
    return Stream.concat(
        LongStream.range(FIRST_SEED, FIRST_SEED + COUNT)
            .mapToObj(seed -> dynamicTest("seed " + seed, () -> compare(seed))),
        Stream.of(dynamicTest("few controllers died", this::tally)));
  }

  private void compare(long seed) {
    Release release = TURNS.get(Math.floorMod(seed, TURNS.size()));
    Design design = RandomCluster.of(seed, release);
    Comparison comparison = Comparison.of(design, release);
    done.add(comparison);

    if (comparison.controllerDied()) {
      System.out.println("Set aside: slurmctld " + release + " died on seed " + seed);
    }
    assertThat(comparison.disagreements())
        .as("on %s:%s", release, Comparison.listing(design))
        .isEmpty();
  }

  private void tally() {
    assumeFalse(done.isEmpty(), "no controller could be run");
    long died = done.stream().filter(Comparison::controllerDied).count();
    long disagreed =
        done.stream().filter(comparison -> !comparison.disagreements().isEmpty()).count();
    System.out.printf(
        Locale.ROOT,
        "%d clusters from seed %d: %d agreed, %d disagreed, %d set aside. Slurm refused %d; %d job"
            + " sizes were asked.%n",
        done.size(),
        FIRST_SEED,
        done.size() - died - disagreed,
        disagreed,
        died,
        done.stream().filter(comparison -> !comparison.reply().loads()).count(),
        done.stream().mapToInt(Comparison::jobsAsked).sum());

    assertThat(died).isLessThanOrEqualTo(Math.ceilDiv(COUNT * MOST_DEATHS_IN_100, 100));
  }
}
