package dev.slurmloom.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.fit.JobSizes;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.util.stream.Stream;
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

  @ParameterizedTest
  @MethodSource("withJobSizes")
  void runsExactlyItsJobSizes(EdgeCase edge) {
    Snapshot snapshot = Findings.check(edge.design(), edge.release());
    JobSizes sizes = snapshot.analysis().jobSizes(snapshot.cluster().partitions().getFirst());

    assertThat(sizes.largest() == 0 ? "none" : sizes.toString()).isEqualTo(edge.jobSizes());
  }

  static Stream<EdgeCase> withJobSizes() throws IOException {
    return EdgeCase.all().stream().filter(edge -> !edge.jobSizes().isEmpty());
  }
}
