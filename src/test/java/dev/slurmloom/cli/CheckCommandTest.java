package dev.slurmloom.cli;

import static dev.slurmloom.disk.Folders.fill;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.disk.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CheckCommandTest {
  private static final String CASES = "src/test/resources/cases/";

  @TempDir Path root;

  @Test
  void jsonHasTheFieldsThatScriptsDependOn() {
    Run run = Run.of("check", "samples/campus", "--format", "json");
    JsonNode cluster = run.json().at("/clusters/0");
    JsonNode finding = run.json().at("/findings/0");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get("schemaVersion").asInt()).isEqualTo(1);
    assertThat(cluster.propertyNames())
        .contains(
            "name",
            "release",
            "loads",
            "nodeCount",
            "largestJob",
            "unplacedNodes",
            "islands",
            "switches",
            "partitions");
    assertThat(cluster.at("/islands/0").propertyNames())
        .contains("topology", "name", "nodes", "nodeCount", "largestJob");
    assertThat(cluster.at("/switches/0").propertyNames())
        .contains("topology", "name", "level", "nodes", "largestJob");
    assertThat(cluster.at("/partitions/0").propertyNames())
        .contains("name", "nodeCount", "largestJob");
    assertThat(cluster.get("largestJob").asInt()).isEqualTo(176);
    assertThat(cluster.get("unplacedNodes").asString()).isEqualTo("cn[161-166]");
    assertThat(finding.propertyNames())
        .contains("rule", "severity", "message", "cluster", "file", "line", "column", "nodes");
    assertThat(finding.get("rule").asString()).isEqualTo("unplaced-nodes");
    assertThat(finding.get("file").asString()).isEqualTo("slurm.conf");
  }

  @Test
  void textReadsLikeACompilersAndHasNoColourInAPipe() {
    String out = Run.of("check", "samples/campus", "--tree").out();

    assertThat(out)
        .containsPattern("samples/campus/slurm.conf:\\d+:10: error: 6 nodes")
        .contains("^^^", "fix: ", "ib-leaf6")
        .doesNotContain("\u001b");
  }

  @Test
  void theExitStatusFollowsTheThreshold() {
    assertThat(Run.of("check", "samples/campus", "--fail-on", "fatal").status()).isZero();
    assertThat(Run.of("check", "samples/fat-tree", "--fail-on", "warning").status()).isZero();
    assertThat(Run.of("check", CASES + "cycle", "--fail-on", "fatal").status()).isEqualTo(1);
    assertThat(Run.of("check", root.resolve("absent")).status()).isEqualTo(2);
  }

  @Test
  void anAssumedReleaseIsShownWithWhatOlderOnesWouldRefuse() {
    String assumed = Run.of("check", CASES + "empty-switch").out();

    assertThat(assumed).contains("26.05 (assumed)", "24.11");
    assertThat(Run.of("check", CASES + "empty-switch", "--slurm", "26.05").out())
        .doesNotContain("assumed");
  }

  @Test
  void sarifAndGithubPointAtTheLine() {
    JsonNode result =
        Run.of("check", "samples/campus", "--format", "sarif").json().at("/runs/0/results/0");

    assertThat(result.get("ruleId").asString()).isEqualTo("unplaced-nodes");
    assertThat(result.at("/locations/0/physicalLocation/artifactLocation/uri").asString())
        .isEqualTo("samples/campus/slurm.conf");
    assertThat(Run.of("check", "samples/campus", "--format", "github").out())
        .startsWith(
            "::error file=samples/campus/slurm.conf,line="
                + result.at("/locations/0/physicalLocation/region/startLine").asInt());
  }

  @Test
  void controlCharactersInAFileNeverReachTheTerminal() {
    fill(root, "topology.conf", "SwitchName=a\u001b[2J Switches=b\u001b]0;x\n");

    for (String format : List.of("--tree", "--format=json", "--format=sarif", "--format=github")) {
      assertThat(Run.of("check", root, format).out()).isNotEmpty().doesNotContain("\u001b");
    }
  }

  @Test
  void fixShowsADiffAndWritesOnlyWhenAsked() {
    Path campus = Folders.copyOfSample("campus", root);
    Map<String, String> before = Folders.contents(campus);

    assertThat(Run.of("fix", campus).out())
        .containsPattern("(?m)^\\+SwitchName=\\S+ +Nodes=cn\\[161-166]");
    assertThat(Folders.contents(campus)).isEqualTo(before);

    assertThat(Run.of("fix", campus, "--write").status()).isZero();
    assertThat(Run.of("check", campus).status()).isZero();
    assertThat(Run.of("fix", campus).out()).isEmpty();
  }

  @Test
  void anUnsafeFixNeedsItsRuleNamed() {
    assertThat(Run.of("fix", CASES + "plugin-not-set").out()).doesNotContain("TopologyPlugin");
    assertThat(Run.of("fix", CASES + "plugin-not-set", "--rule", "topology-not-enabled").out())
        .contains("+TopologyPlugin=topology/tree");
    assertThat(Run.of("fix", CASES + "plugin-not-set", "--rule", "no-such-rule").status())
        .isEqualTo(2);
  }

  @Test
  void explainListsTheRulesOrExplainsOne() {
    assertThat(Run.of("explain").out()).contains("unplaced-nodes", "version-window");
    assertThat(Run.of("explain", "unplaced-nodes").out())
        .contains("switch")
        .doesNotContain("version-window");
    assertThat(Run.of("explain", "unplaced-node").err()).contains("unplaced-nodes");
  }
}
