package dev.slurmloom.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseCompatibilityTest {
  @ParameterizedTest
  @CsvSource({
    "17.02,15.08",
    "22.05,20.11",
    "24.05,23.02",
    "24.11,23.02",
    "25.05,23.11",
    "26.05,24.11"
  })
  void aReleaseAcceptsItselfAndItsWindowOnly(String server, String oldest) {
    Release newest = Release.parse(server).orElseThrow();
    assertThat(
            Arrays.stream(Release.values())
                .filter(client -> ReleaseCompatibility.accepts(newest, client))
                .map(Release::label))
        .startsWith(oldest)
        .endsWith(server);
  }

  @Test
  void anUpgradeStopsAtTheEndOfEachWindow() {
    assertThat(ReleaseCompatibility.nextStop(Release.V22_05, Release.V26_05))
        .isEqualTo(Release.V23_11);
    assertThat(ReleaseCompatibility.nextStop(Release.V23_02, Release.V26_05))
        .isEqualTo(Release.V24_11);
    assertThat(ReleaseCompatibility.nextStop(Release.V23_02, Release.V23_11))
        .isEqualTo(Release.V23_11);
  }
}
