package dev.slurmloom.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.workspace.Snapshot;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The ways in which work is saved must never change a result. */
class ShortcutsTest {
  @Test
  void anotherReleaseComesOutTheSameFromAnEarlierClusterAsFromNothing() throws IOException {
    for (Specimens.Specimen specimen : Specimens.written()) {
      Snapshot first = specimen.check();
      for (Release other : List.of(Release.V17_11, Release.V22_05, Release.V26_05)) {
        assertThat(told(first.on(other)))
            .as("%s on %s", specimen, other)
            .isEqualTo(told(Findings.check(specimen.design(), other)));
      }
    }
  }

  @Test
  void anotherDesignComesOutTheSameFromAnEarlierClusterAsFromNothing() throws IOException {
    Map<Release, Snapshot> last = new EnumMap<>(Release.class);
    for (Specimens.Specimen specimen : Specimens.written()) {
      Snapshot fresh = specimen.check();
      Snapshot before = last.put(specimen.release(), fresh);
      if (before != null) {
        assertThat(told(before.with(specimen.design()))).as("%s", specimen).isEqualTo(told(fresh));
      }
    }
  }

  @Test
  void theRulesThatMayBeFatalFindAllThatIs() throws IOException {
    Specimens.all()
        .forEach(
            specimen -> {
              Snapshot snapshot = specimen.check();
              assertThat(Rules.fatal(new Subject(snapshot.design(), snapshot.analysis())))
                  .as("%s", specimen)
                  .hasSize(snapshot.report().count(Severity.FATAL));
            });
  }

  @Test
  void aRunOfLikeLinesHidesNoMistakeAmongThem() {
    Map<String, String> ruleByLine =
        Map.of(
            "NodeName=n1 NodeAddr=a3", "duplicate-node",
            "NodeName=ALL NodeAddr=a3", "invalid-node-name",
            "NodeName=n123456789012345678901 NodeAddr=a3", "number-too-long",
            "NodeName=n[3 NodeAddr=a3", "invalid-hostlist",
            "NodeName=n[3-5] NodeAddr=a[3-4]", "address-count");
    ruleByLine.forEach(
        (line, rule) -> {
          String nodes =
              Stream.of(
                      "NodeName=n1 NodeAddr=a1",
                      "NodeName=n2 NodeAddr=a2",
                      line,
                      "NodeName=n9 NodeAddr=a9")
                  .map(each -> each + " RealMemory=8000\n")
                  .collect(joining());
          Snapshot snapshot =
              Findings.check(
                  Designs.of("slurm.conf", "ClusterName=c\nSlurmctldHost=h\n" + nodes),
                  Release.V26_05);

          assertThat(Findings.only(snapshot, rule).span().line()).isEqualTo(5);
        });
  }

  private static List<Object> told(Snapshot snapshot) {
    return List.of(
        snapshot.analysis().jobSizes().toString(),
        snapshot.analysis().standardFabric().islands(),
        snapshot.cluster().nodes().byHardware(),
        snapshot.report().findings().stream()
            .map(finding -> finding.severity() + finding.message())
            .toList());
  }
}
