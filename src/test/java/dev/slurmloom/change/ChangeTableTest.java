package dev.slurmloom.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.CatalogResource;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ChangeTableTest {
  /** Those that are looked up under another name. */
  private static final Set<String> FOLDED =
      Set.of(
          "Procs",
          "Feature",
          "SocketsPerBoard",
          "ControlMachine",
          "ControlAddr",
          "BackupController",
          "BackupAddr");

  private static final String CGROUP_KEYS =
      """
      AllowedDevicesFile AllowedKmemSpace AllowedRAMSpace AllowedSwapSpace CgroupAutomount
      CgroupJobIdPaths CgroupMountpoint CgroupPlugin CgroupReleaseAgentDir CgroupSlice
      ConstrainCores ConstrainDevices ConstrainKmemSpace ConstrainRAMSpace ConstrainSwapSpace
      EnableControllers EnableExtraControllers IgnoreSystemd IgnoreSystemdOnFailure MaxKmemPercent
      MaxRAMPercent MaxSwapPercent MemoryLimitEnforcement MemoryLimitThreshold MemorySwappiness
      MinKmemSpace MinRAMSpace RootOwnedCgroups SignalChildrenProcesses SystemdTimeout TaskAffinity
      """;

  private static List<List<String>> everyFact() {
    List<List<String>> facts = new ArrayList<>();
    for (CatalogResource.CatalogRow row : CatalogResource.rows("keys.tsv")) {
      String key = row.text(1);
      if (Set.of("global", "node", "partition").contains(row.text(0)) && !FOLDED.contains(key)) {
        facts.add(
            KeyScope.openedBy(key)
                .filter(scope -> scope != KeyScope.NODE && scope != KeyScope.PARTITION)
                .map(scope -> List.of(scope.name().toLowerCase(Locale.ROOT), "(any)"))
                .orElse(List.of(row.text(0), key)));
      }
    }
    facts.removeAll(List.of(List.of("global", "NodeName"), List.of("global", "PartitionName")));
    for (String scope : List.of("node", "partition")) {
      facts.addAll(List.of(List.of(scope, "(added)"), List.of(scope, "(removed)")));
    }
    facts.addAll(List.of(List.of("global", "(primary)"), List.of("file", "(script)")));
    List.of(CGROUP_KEYS.split("\\s+")).forEach(key -> facts.add(List.of("cgroup", key)));
    FileRole.named().stream()
        .filter(role -> role != FileRole.SLURM_CONF && role != FileRole.CGROUP_CONF)
        .forEach(role -> facts.add(List.of("file", role.fileName())));
    return facts;
  }

  @Test
  void everyKeyAndFileHasOneGeneralRowOnEveryRelease() {
    assertThat(everyFact())
        .hasSizeGreaterThan(KeyCatalog.keys(KeyScope.GLOBAL, Release.newest()).size());
    for (List<String> fact : everyFact()) {
      for (Release release : Release.checked()) {
        assertThat(ChangeTable.rows(fact.get(0), fact.get(1), release))
            .as("%s on %s", fact, release)
            .filteredOn(rule -> rule.when().isEmpty())
            .hasSize(1);
      }
    }
  }

  @Test
  void everyRowIsWellFormed() {
    for (CatalogResource.CatalogRow row : CatalogResource.rows("changes.tsv")) {
      boolean harmless = row.text(6).equals("reconfigure") && row.text(7).equals("none");
      assertThat(row.text(8)).as("%s", row).isIn("live", "source", "manual");
      assertThat(row.text(9).isEmpty()).as("%s", row).isEqualTo(harmless);
      assertThat(row.text(9).contains(": ")).as("%s", row).isEqualTo(row.text(6).equals("manual"));
      if (row.text(7).contains("nodes")) {
        assertThat(row.text(0)).as("%s", row).isEqualTo("node");
      }
      if (row.text(7).contains("partition")) {
        assertThat(row.text(0)).as("%s", row).isEqualTo("partition");
      }
    }
  }
}
