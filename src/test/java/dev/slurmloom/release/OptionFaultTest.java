package dev.slurmloom.release;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionFaultTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SlurmctldParameters     | enable-configless   | V24_11 | did you mean enable_configless?
          SchedulerParameters     | defer_bach          | V24_11 | did you mean defer_batch?
          SchedulerParameters     | TopoOptional        | V24_11 | belongs in TopologyParam
          SchedulerParameters     | kill_invalid_depend | V22_05 | belongs in DependencyParameters
          SchedulerParameters     | bf_licenses         | V21_08 | needs Slurm 22.05
          SchedulerParameters     | bf_window           | V24_11 | needs = and a value
          CommunicationParameters | NoAddrCache         | V23_11 | no effect since 23.11
          """)
  void namesTheCause(String key, String item, Release release, String cause) {
    assertThat(OptionFault.of(key, item, release).orElseThrow().problem()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "SchedulerParameters, kill_invalid_depend, V21_08",
    "SchedulerParameters, BF_WINDOW=60, V26_05",
    "JobAcctGatherParams, NoShared, V17_11"
  })
  void passesWhatSlurmActsOn(String key, String item, Release release) {
    assertThat(OptionFault.of(key, item, release)).isEmpty();
  }
}
