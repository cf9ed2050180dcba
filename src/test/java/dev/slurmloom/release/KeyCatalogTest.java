package dev.slurmloom.release;

import static dev.slurmloom.release.Release.V22_05;
import static dev.slurmloom.release.Release.V26_05;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KeyCatalogTest {
  @Test
  void findsAKeyInAnyCaseWithinItsScope() {
    ConfKey key = KeyCatalog.find(KeyScope.NODE, "REALMEMORY").orElseThrow();

    assertThat(key.name()).isEqualTo("RealMemory");
    assertThat(key.type()).isEqualTo(ValueType.MIB64);
    assertThat(KeyCatalog.find(KeyScope.PARTITION, "RealMemory")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "CheckpointType, V19_05, CURRENT",
    "CheckpointType, V20_02, DEFUNCT",
    "CheckpointType, V21_08, REMOVED",
    "SlurmctldHost, V17_11, TOO_NEW",
    "SlurmctldHost, V18_08, CURRENT"
  })
  void followsAKeyThroughTheReleases(String key, Release release, KeyStatus status) {
    assertThat(KeyCatalog.find(KeyScope.GLOBAL, key).orElseThrow().status(release))
        .isEqualTo(status);
  }

  @Test
  void knowsPluginsByRelease() {
    ConfKey select = KeyCatalog.find(KeyScope.GLOBAL, "SelectType").orElseThrow();

    assertThat(ValueJudge.fault(select, "select/cons_res", V22_05)).isEmpty();
    assertThat(ValueJudge.fault(select, "select/cons_res", V26_05).map(ValueFault::kind))
        .contains(ValueFault.Kind.WORD_REMOVED);
    assertThat(ValueJudge.fault(select, "cons_tres", V26_05).map(ValueFault::kind))
        .contains(ValueFault.Kind.UNKNOWN_WORD);
    assertThat(select.words(V26_05)).containsExactly("select/cons_tres", "select/linear");
  }

  @Test
  void listsOnlyTheKeysThatWork() {
    assertThat(KeyCatalog.keys(KeyScope.TOPOLOGY, V22_05))
        .extracting(ConfKey::name)
        .containsExactly("SwitchName");
    assertThat(KeyCatalog.keys(KeyScope.GLOBAL, V26_05))
        .extracting(ConfKey::name)
        .contains("NodeSet")
        .doesNotContain("RoutePlugin", "FrontendName");
  }

  @ParameterizedTest
  @CsvSource({
    "NODE, RealMemroy, RealMemory",
    "NODE, Memory, RealMemory",
    "NODE, CPU, CPUs",
    "PARTITION, MaxTimes, MaxTime",
    "GLOBAL, TopologyParameters, TopologyParam",
    "GLOBAL, Banana,"
  })
  void guessesWhatWasMeant(KeyScope scope, String misspelt, String meant) {
    assertThat(KeyCatalog.nearest(scope, misspelt, V26_05).map(ConfKey::name).orElse(null))
        .isEqualTo(meant);
  }

  @Test
  void explainsARefusalToAForm() {
    assertThat(KeyCatalog.refusal(KeyScope.PARTITION, "MaxTime", "2-12", V22_05)).isEmpty();
    assertThat(KeyCatalog.refusal(KeyScope.PARTITION, "MaxTime", "soon", V22_05).orElseThrow())
        .contains("days-hours");
    assertThat(KeyCatalog.refusal(KeyScope.PARTITION, "Exclusive", "NODE", V22_05))
        .contains("Exclusive needs Slurm 26.05 or later.");
    assertThat(KeyCatalog.refusal(KeyScope.NODE, "Wieght", "1", V22_05).orElseThrow())
        .endsWith("Did you mean Weight?");
  }

  @ParameterizedTest
  @EnumSource(KeyScope.class)
  void acceptsEveryWordThatItOffers(KeyScope scope) {
    for (Release release : Release.checked()) {
      for (ConfKey key : KeyCatalog.keys(scope, release)) {
        for (String word : key.words(release)) {
          assertThat(ValueJudge.fault(key, word, release))
              .as("%s=%s on %s", key.name(), word, release)
              .isEmpty();
        }
      }
    }
  }
}
