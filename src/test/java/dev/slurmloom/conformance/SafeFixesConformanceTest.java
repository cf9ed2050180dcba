package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.rules.Specimens;
import dev.slurmloom.rules.Specimens.Specimen;
import dev.slurmloom.workspace.fix.Fixer;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the safe fixes make of each edge case and recorded case is put to a real controller. */
@Tag("conformance")
class SafeFixesConformanceTest {
  @ParameterizedTest
  @MethodSource("fixed")
  void theFixedDesignAgrees(Specimen fixed) {
    assertThat(Comparison.of(fixed.design(), fixed.release()).disagreements())
        .as(Comparison.listing(fixed.design()))
        .isEmpty();
  }

  static Stream<Specimen> fixed() throws IOException {
    return Specimens.written().stream()
        .filter(specimen -> RealSlurm.RELEASES.contains(specimen.release()))
        .flatMap(
            specimen ->
                Stream.of(Fixer.applySafe(specimen.check()))
                    .filter(result -> !result.applied().isEmpty())
                    .map(
                        result ->
                            new Specimen(
                                specimen.title(), result.snapshot().design(), specimen.release())));
  }
}
