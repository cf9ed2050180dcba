package dev.slurmloom.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.release.ValueFault.Correction;
import dev.slurmloom.release.ValueFault.Effect;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueJudgeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          NODE      | RealMemory              | 64G                  | 65536                  | true
          NODE      | RealMemory              | 1.5TB                | 1572864                | true
          NODE      | CPUs                    | 08                   | 8                      | true
          NODE      | CPUs                    | 8,                   | 8                      | true
          PARTITION | MaxNodes                | -1                   | UNLIMITED              | false
          PARTITION | MaxTime                 | 48h                  | 48:00:00               | true
          PARTITION | MaxTime                 | 7:00:00:00           | 7-00:00:00             | false
          PARTITION | MaxTime                 | 36500-00             | UNLIMITED              | false
          PARTITION | Hidden                  | off                  | NO                     | true
          GLOBAL    | SelectType              | cons_tres            | select/cons_tres       | true
          GLOBAL    | SelectType              | select/cons_res      | select/cons_tres       | true
          GLOBAL    | TopologyPlugin          | tree                 | topology/tree          | false
          GLOBAL    | TaskPluginParam         | Cores,Sched          | Cores                  | true
          GLOBAL    | DebugFlags              | Steps,Bakfill        | Steps,Backfill         | false
          GLOBAL    | PropagateResourceLimits | memlock              | MEMLOCK                | true
          """)
  void correctsAValue(KeyScope scope, String key, String value, String corrected, boolean certain) {
    assertThat(fault(scope, key, value, Release.V26_05).flatMap(ValueFault::correction))
        .contains(new Correction(corrected, certain));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GLOBAL    | AccountingStorageEnforce | none            | V20_11 | IGNORED
          GLOBAL    | AccountingStorageEnforce | none            | V21_08 | STOPS_CONTROLLER
          GLOBAL    | FastSchedule             | 0               | V19_05 |
          GLOBAL    | FastSchedule             | 0               | V20_02 | STOPS_CONTROLLER
          GLOBAL    | PrivateData              | jobs,secrets    | V26_05 | IGNORED
          GLOBAL    | ProctrackType            | cgroup          | V26_05 | STOPS_NODES
          GLOBAL    | TaskPlugin               | affinity,cgroup | V26_05 |
          GLOBAL    | PriorityType             | priority/ours   | V26_05 | NEEDS_OWN_PLUGIN
          GLOBAL    | SelectType               | select/ours     | V26_05 | STOPS_CONTROLLER
          GLOBAL    | MpiDefault               | pmix_v4         | V26_05 |
          GLOBAL    | SuspendTime              | 10m             | V26_05 | IGNORED
          PARTITION | MaxTime                  | 99999-00        | V26_05 | IGNORED
          """)
  void tellsWhatComesOfAValue(
      KeyScope scope, String key, String value, Release release, Effect effect) {
    assertThat(fault(scope, key, value, release).map(ValueFault::effect).orElse(null))
        .isEqualTo(effect);
  }

  private static Optional<ValueFault> fault(
      KeyScope scope, String key, String value, Release release) {
    return ValueJudge.fault(KeyCatalog.find(scope, key).orElseThrow(), value, release);
  }
}
