package dev.slurmloom.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The conformance suite puts the same cases to real controllers. */
class EdgeCasesTest {
  @ParameterizedTest
  @MethodSource("dev.slurmloom.rules.EdgeCase#all")
  void hasExactlyItsProblems(EdgeCase edge) {
    assertThat(Findings.problems(Findings.check(edge.design(), edge.release())))
        .containsExactlyInAnyOrderElementsOf(edge.problems());
  }
}
