package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Puts seeded mistakes in settings to real Slurm. -Dmutations sets how many for each release. */
@Tag("conformance")
class SettingsConformanceTest {
  private static final int MUTATIONS = Integer.getInteger("mutations", 100);

  @ParameterizedTest
  @FieldSource("dev.slurmloom.conformance.RealSlurm#RELEASES")
  void refusesExactlyWhatSlurmRefuses(Release release) {
    Random random = new Random(Long.getLong("seed", 1) * 100 + release.ordinal());
    List<String> disagreements = new ArrayList<>();
    int refused = 0;
    for (int i = 0; i < MUTATIONS; i++) {
      SettingMutation mutation = SettingMutation.random(release, random);
      Snapshot snapshot = Findings.check(mutation.design(), release);
      RealSlurm.Reply reply =
          RealSlurm.of(release)
              .withSetting(mutation.forController())
              .run(mutation.design(), "timeout 2 squeue");
      // Some plugins are loaded only after the controller has said that it runs.
      boolean loads = reply.ending() == RealSlurm.Ending.ANSWERED;
      List<String> problems = Findings.problems(snapshot);
      // Whether a plugin that Slurm does not ship is there depends on the host, as the warning
      // says.
      boolean eitherWay = snapshot.report().loads() && problems.contains("warning unknown-plugin");
      if (loads != snapshot.report().loads() && !eitherWay) {
        disagreements.add(
            mutation.line()
                + " has "
                + problems
                + (loads ? ", but loads" : ", but " + reply.output()));
      }
      refused += loads ? 0 : 1;
    }
    System.out.printf(
        "Slurm %s refused %d of %d settings; %d disagreements%n",
        release, refused, MUTATIONS, disagreements.size());
    assertThat(disagreements).isEmpty();
  }
}
