package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.change.live.LiveComparison;
import dev.slurmloom.change.live.LiveDifference;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.importing.listing.ShownCluster;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.RandomCluster;
import dev.slurmloom.text.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The files that a controller runs do not differ from its listings, and a changed listing does. Set
 * -Dconformance.seed, -Dconformance.count and -Dconformance.designs (a folder) for others.
 */
@Tag("conformance")
class ListingsConformanceTest {
  private static final long FIRST_SEED = Long.getLong("conformance.seed", 1);
  private static final int COUNT = Integer.getInteger("conformance.count", 12);

  @TempDir Path root;

  @TestFactory
  List<DynamicTest> aControllerAgreesWithItsFiles() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> all =
        Files.list(Path.of(System.getProperty("conformance.designs", "samples")))) {
      for (Path folder : all.filter(f -> Files.exists(f.resolve("slurm.conf"))).sorted().toList()) {
        for (Release release : RealSlurm.RELEASES) {
          tests.add(
              dynamicTest(
                  folder + " on " + release, () -> compare(Designs.inFolder(folder), release, "")));
        }
      }
    }
    for (long next = FIRST_SEED; next < FIRST_SEED + COUNT; next++) {
      long seed = next;
      Release release = RealSlurm.RELEASES.get(Math.floorMod(seed, RealSlurm.RELEASES.size()));
      SettingMutation setting = SettingMutation.random(release, new Random(seed * 7919));
      tests.add(
          dynamicTest(
              "cluster " + seed, () -> compare(RandomCluster.of(seed, release), release, "")));
      tests.add(
          dynamicTest(
              "setting " + seed,
              () -> compare(setting.design(), release, setting.forController())));
    }
    return tests;
  }

  private void compare(Design design, Release release, String setting) throws IOException {
    // The controller runs a trimmed copy of the design, so that copy is what must agree.
    Path running = Files.createTempDirectory(root, "running");
    RealSlurm.Reply reply =
        RealSlurm.of(release)
            .withSetting(setting)
            .run(
                design,
                """
                cp -r "$(dirname "$SLURMCTLD_LOG")/conf/." '%s'
                for what in config partition nodes topology; do
                  scontrol -a %s show $what 2>/dev/null
                done
                """
                    .formatted(running, design.files().size() % 2 == 0 ? "-o" : ""));
    assumeTrue(reply.ending() == RealSlurm.Ending.ANSWERED && reply.output().contains("CPUTot="));
    Design files = Designs.inFolder(running);

    LiveComparison own = against(files, release, reply.output());
    assertThat(own.differences().stream().map(LiveDifference::message))
        .as("%s %s", release, setting)
        .isEmpty();
    assertThat(own.agrees()).as("%s", own).isTrue();

    String changed =
        reply
            .output()
            .replaceFirst("CPUTot=", "CPUTot=9")
            .replaceFirst("(?m)^(SlurmdTimeout +)= .*", "$1= 77 sec");
    assertThat(against(files, release, changed).differences())
        .extracting(LiveDifference::key)
        .contains("CPUs", "SlurmdTimeout");
  }

  private static LiveComparison against(Design design, Release release, String listing) {
    return LiveComparison.of(
        design,
        Cluster.resolve(design, release),
        false,
        ShownCluster.read(List.of(SourceText.ofText("listing", listing))));
  }
}
