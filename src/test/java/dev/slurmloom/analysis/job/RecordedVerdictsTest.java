package dev.slurmloom.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.request.BadJobOption;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.workspace.open.JobArguments;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Command lines and scripts, each with the verdict of a real sbatch and controller. */
class RecordedVerdictsTest {
  static final Path FOLDER = Path.of("src/test/resources/dev/slurmloom/analysis/job");

  static Design design(String name, String setting) {
    Design design = Designs.inFolder(FOLDER.resolve(name));
    String conf = Designs.text(design, "slurm.conf") + setting + "\n";
    return design.with(Designs.of("slurm.conf", conf).file("slurm.conf").orElseThrow());
  }

  @ParameterizedTest(name = "{4} on {2}")
  @CsvFileSource(resources = "verdicts.tsv", delimiter = '\t')
  void agreesWithSlurm(
      String name, @Nullable String setting, String release, String verdict, String request) {
    Design design = design(name, setting == null ? "" : setting);
    List<String> words =
        Arrays.stream(request.replace("'", "").split(" "))
            .map(
                word ->
                    word.endsWith(".sh")
                        ? FOLDER.resolve("scripts").resolve(word).toString()
                        : word)
            .toList();
    assertThat(verdict(design, Release.parse(release).orElseThrow(), words)).isEqualTo(verdict);
  }

  private static String verdict(Design design, Release release, List<String> words) {
    try {
      return JobTrial.of(
              design, Findings.check(design, release).analysis(), JobArguments.read(words, _ -> {}))
          .outcome()
          .verdict()
          .id();
    } catch (BadJobOption _) {
      return "rejected";
    }
  }
}
