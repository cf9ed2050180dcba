package dev.slurmloom.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.design.Design;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.rules.versions.FederatedClusters;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.FixTrial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Fails when a rule or a fix has no case. Add one to src/test/resources/mistakes.txt. */
class EveryRuleAndFixTest {
  @TestFactory
  Stream<DynamicTest> aMistakeGivesItsFindings() throws IOException {
    return Specimens.mistakes().stream()
        .map(
            mistake ->
                dynamicTest(
                    mistake.toString(),
                    () ->
                        assertThat(
                                Findings.check(mistake.design(), mistake.release())
                                    .report()
                                    .findings())
                            .extracting(finding -> finding.severity().word() + " " + finding.rule())
                            .containsExactlyInAnyOrderElementsOf(mistake.problems())));
  }

  @Test
  void everyRuleIsRaised() throws IOException {
    Set<String> raised =
        cases()
            .flatMap(each -> each.findings().stream())
            .map(Finding::rule)
            .collect(Collectors.toSet());
    assertThat(Rules.all().stream().map(Rule::id).filter(rule -> !raised.contains(rule))).isEmpty();
  }

  @Test
  void everyFixCuresItsFindingAndASafeOneDoesNoHarm() throws Exception {
    Callable<?> traced =
        (Callable<?>)
            FixSites.traced().loadClass(Failures.class.getName()).getConstructor().newInstance();
    assertThat((List<?>) traced.call()).isEmpty();
  }

  /** Tries every fix that is offered, and names those that fail or are never offered. */
  public static final class Failures implements Callable<List<String>> {
    @Override
    public List<String> call() throws Exception {
      List<String> failures = new ArrayList<>();
      Set<String> tried = new HashSet<>();
      for (Case before : cases().toList()) {
        for (Finding finding : before.findings()) {
          for (Fix fix : finding.fixes()) {
            tried.add(FixSites.of(fix));
            faults(before, finding, fix)
                .forEach(
                    fault ->
                        failures.add(
                            "%s, \"%s\": %s".formatted(finding.message(), fix.label(), fault)));
          }
        }
      }
      assertThat(FixSites.all()).isNotEmpty().containsAll(tried);
      FixSites.all().stream()
          .filter(site -> !tried.contains(site))
          .forEach(site -> failures.add("No case meets the fix at " + site));
      return failures;
    }
  }

  private static Stream<String> faults(Case before, Finding finding, Fix fix) {
    try {
      FixTrial trial = FixTrial.of(before.design(), fix.edit());
      return alike(new Case(trial.after(), before.siblings()), finding) >= alike(before, finding)
          ? Stream.of("the finding stays")
          : trial.harm().filter(_ -> fix.safe()).stream();
    } catch (EditRefused refusal) {
      return Stream.of("refused: " + refusal.getMessage());
    }
  }

  private static long alike(Case design, Finding finding) {
    return design.findings().stream()
        .filter(
            other ->
                other.message().equals(finding.message())
                    && other.severity().atLeast(finding.severity()))
        .count();
  }

  /** A design, and the other members of its federation if it has one. */
  private record Case(Snapshot design, List<Snapshot> siblings) {
    List<Finding> findings() {
      if (siblings.isEmpty()) {
        return design.report().findings();
      }
      List<FederatedClusters.Sibling> all = new ArrayList<>();
      siblings.forEach(
          each -> all.add(new FederatedClusters.Sibling("other" + all.size(), each.analysis())));
      all.add(new FederatedClusters.Sibling("this", design.analysis()));
      return new FederatedClusters("fed", Optional.of(Release.V26_05), all)
          .check().stream()
              .filter(fault -> !fault.folder().startsWith("other"))
              .map(FederatedClusters.Fault::finding)
              .toList();
    }
  }

  private static Stream<Case> cases() throws IOException {
    Stream<Snapshot> alone =
        Stream.concat(
            Specimens.written().stream().map(Specimens.Specimen::check),
            Specimens.mistakes().stream()
                .map(each -> Findings.check(each.design(), each.release())));
    String database = "AccountingStorageType=accounting_storage/slurmdbd\nAccountingStorageHost=";
    List<Snapshot> others =
        List.of(
            member("ClusterName=a\n" + database + "db"),
            member("ClusterName=b\n" + database + "db"));
    Stream<Snapshot> members =
        Stream.of(
                "ClusterName=a",
                database + "elsewhere",
                database
                    + "db\n"
                    + "-- slurmloom.json\n"
                    + "{\"formatVersion\": 1, \"versions\": {\"slurmdbd\": \"25.11\"}}")
            .map(EveryRuleAndFixTest::member);
    Design old =
        EdgeCase.in("== no release\n? 23.02:\nSelectType=select/cons_res").getFirst().design();
    return Stream.concat(
        Stream.concat(alone, Stream.of(Snapshot.of(old))).map(each -> new Case(each, List.of())),
        members.map(each -> new Case(each, others)));
  }

  private static Snapshot member(String lines) {
    return Findings.check(
        EdgeCase.in("== member\n? 25.11:\n" + lines).getFirst().design(), Release.V25_11);
  }
}
