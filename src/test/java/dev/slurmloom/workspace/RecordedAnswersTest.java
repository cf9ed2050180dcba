package dev.slurmloom.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Each case's answers.json is what real controllers said. -Danswers=DIR checks another folder. */
class RecordedAnswersTest {
  @TestFactory
  List<DynamicTest> figuresAgreeWithRealControllers() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files =
        Files.walk(Path.of(System.getProperty("answers", "src/test/resources/cases")))) {
      for (Path file : files.filter(path -> path.endsWith("answers.json")).sorted().toList()) {
        for (Map.Entry<String, JsonNode> answer : JsonMapper.shared().readTree(file).properties()) {
          Release release = Release.parse(answer.getKey()).orElseThrow();
          tests.add(
              dynamicTest(
                  file.getParent().getFileName() + " on " + release,
                  () -> compare(file.getParent(), release, answer.getValue())));
        }
      }
    }
    return tests;
  }

  private static void compare(Path folder, Release release, JsonNode answer) {
    Snapshot snapshot = Snapshot.of(Designs.inFolder(folder), ReleaseChoice.given(release));
    Analysis analysis = snapshot.analysis();
    assertThat(snapshot.report().loads())
        .as("loads, with %s", Findings.problems(snapshot))
        .isEqualTo(answer.get("loads").asBoolean());
    if (answer.has("nodeCount")) {
      assertThat(analysis.nodeCount()).isEqualTo(answer.get("nodeCount").asInt());
    }
    if (answer.has("unplacedNodes")) {
      assertThat(snapshot.cluster().nodes().fold(analysis.standardFabric().unplaced()))
          .isEqualTo(answer.get("unplacedNodes").asString());
    }
    for (Map.Entry<String, JsonNode> largest : answer.path("largestJob").properties()) {
      Partition partition = snapshot.cluster().partition(largest.getKey()).orElseThrow();
      assertThat(analysis.largestJob(partition))
          .as(partition.name())
          .isEqualTo(largest.getValue().asInt());
    }
  }
}
