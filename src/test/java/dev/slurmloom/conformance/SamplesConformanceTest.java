package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Every sample and federation member, on every release that has a real controller. */
@Tag("conformance")
class SamplesConformanceTest {
  @TestFactory
  List<DynamicTest> samplesAgree() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> samples = Files.walk(Path.of("samples"))) {
      for (Path sample :
          samples.filter(folder -> Files.exists(folder.resolve("slurm.conf"))).sorted().toList()) {
        for (Release release : RealSlurm.RELEASES) {
          tests.add(dynamicTest(sample + " on " + release, () -> compare(sample, release)));
        }
      }
    }
    return tests;
  }

  private static void compare(Path sample, Release release) {
    Comparison comparison = Comparison.of(Designs.inFolder(sample), release);

    assertThat(comparison.controllerDied()).as("the controller died").isFalse();
    assertThat(comparison.disagreements()).isEmpty();
  }
}
