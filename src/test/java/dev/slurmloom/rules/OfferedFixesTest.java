package dev.slurmloom.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.rules.Specimens.Specimen;
import dev.slurmloom.rules.nodes.NodeRules;
import dev.slurmloom.rules.topology.TopologyRules;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.FixTrial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules on nodes and topologies, and each fix that they offer, on every specimen. */
class OfferedFixesTest {
  private static final List<String> RULES =
      Stream.concat(NodeRules.ALL.stream(), TopologyRules.ALL.stream()).map(Rule::id).toList();

  @Test
  void everyRuleHasAWrittenCase() throws IOException {
    Set<String> raised =
        Specimens.written().stream()
            .flatMap(specimen -> findings(specimen.check()))
            .map(Finding::rule)
            .collect(Collectors.toSet());

    assertThat(RULES).filteredOn(rule -> !raised.contains(rule)).isEmpty();
  }

  @Test
  void everyFindingSaysWhereItIsAndWhatSlurmDoes() throws IOException {
    assertThat(Specimens.all().flatMap(specimen -> findings(specimen.check())))
        .isNotEmpty()
        .allSatisfy(
            finding -> {
              assertThat(finding.span()).as(finding.message()).isNotNull();
              assertThat(finding.message()).doesNotEndWith(".").doesNotContain("\n");
              assertThat(finding.consequence()).endsWith(".");
            });
  }

  @Test
  void everyFixCuresItsFindingAndASafeOneDoesNoHarm() throws IOException {
    List<String> failures = new ArrayList<>();
    for (Specimen specimen : Specimens.all().toList()) {
      Snapshot before = specimen.check();
      for (Finding finding : findings(before).toList()) {
        for (Fix fix : finding.fixes()) {
          failure(before, finding, fix)
              .ifPresent(
                  cause ->
                      failures.add(
                          "%s, %s, \"%s\": %s"
                              .formatted(specimen, finding.rule(), fix.label(), cause)));
        }
      }
    }

    assertThat(failures).isEmpty();
  }

  private static Optional<String> failure(Snapshot before, Finding finding, Fix fix) {
    Snapshot after;
    try {
      after = before.apply(fix.edit());
    } catch (EditRefused refusal) {
      return Optional.of("refused: " + refusal.getMessage());
    }
    if (alike(after, finding) >= alike(before, finding)) {
      return Optional.of("the finding stays");
    }
    if (before.report().loads()
        && !after.report().loads()
        && before.cluster().topologies().inForce() == after.cluster().topologies().inForce()) {
      return Optional.of("slurmctld no longer starts: " + Findings.problems(after));
    }
    return FixTrial.between(before, after).harm().filter(_ -> fix.safe()).map("not safe: "::concat);
  }

  private static long alike(Snapshot snapshot, Finding finding) {
    return findings(snapshot).filter(other -> other.message().equals(finding.message())).count();
  }

  private static Stream<Finding> findings(Snapshot snapshot) {
    return snapshot.report().findings().stream().filter(finding -> RULES.contains(finding.rule()));
  }
}
