package dev.slurmloom.rules.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One mistake gives one finding, and a sound configuration none. */
class RecordedMistakesTest {
  @ParameterizedTest
  @CsvSource({
    "unplaced-nodes, V22_05, error unplaced-nodes",
    "unplaced-nodes, V26_05, error unplaced-nodes",
    "padding-mismatch, V24_11, error padding-mismatch",
    "node-on-two-leaves, V24_11, error node-on-several-leaves",
    "overlapping-roots, V24_11, warning no-common-switch",
    "cycle, V24_11, fatal switch-cycle",
    "undefined-child, V24_11, fatal undefined-switch",
    "switch-defined-twice, V24_11, fatal defined-twice-in-topology",
    "nodes-and-switches, V24_11, fatal nodes-and-switches",
    "empty-switch, V24_11, fatal empty-switch",
    "no-switches, V22_05, warning empty-topology",
    "no-switches, V24_11, error empty-topology",
    "no-switches, V26_05, fatal empty-topology",
  })
  void aMistakeGivesOneFinding(String name, Release release, String problem) {
    assertThat(Findings.problems(Findings.check(Designs.recorded(name), release)))
        .containsExactly(problem);
  }

  @ParameterizedTest
  @CsvSource({
    "padding-widths",
    "future-nodes",
    "leaf-names-hostname",
    "empty-switch",
    "blocks",
    "rings",
    "torus"
  })
  void aSoundConfigurationGivesNoWarning(String name) {
    assertThat(Findings.problems(Findings.check(Designs.recorded(name), Release.V26_05))).isEmpty();
  }
}
