package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.rules.EdgeCase;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("conformance")
class EdgeCasesConformanceTest {
  @ParameterizedTest
  @MethodSource("dev.slurmloom.rules.EdgeCase#all")
  void agreesWithARealController(EdgeCase edge) {
    assertThat(Comparison.of(edge.design(), edge.release()).disagreements()).isEmpty();
  }
}
