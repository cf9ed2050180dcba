package dev.slurmloom.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.release.Release;
import dev.slurmloom.text.SourceText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IncludeWalkTest {
  @Test
  void readsAFileInThePlaceOfItsIncludeLineEachTime() {
    IncludeWalk walk =
        walk(Release.V26_05, "slurm.conf", "K=1\nInclude a\nK=3\nInclude ./a\n", "a", "K=2\n");

    assertThat(walk.records("k"))
        .map(line -> line.head().value())
        .containsExactly("1", "2", "3", "2");
    assertThat(walk.files()).map(SourceText::path).containsExactly("slurm.conf", "a");
  }

  @ParameterizedTest
  @CsvSource({"V22_05, d/b", "V23_02, b"})
  void whereARelativePathStartsDependsOnTheRelease(Release release, String found) {
    IncludeWalk walk =
        walk(release, "slurm.conf", "Include d/a\n", "d/a", "Include b\n", "b", "", "d/b", "");

    assertThat(walk.files().getLast().path()).isEqualTo(found);
  }

  @Test
  void anAbsolutePathIsLookedForInTheFolderFirst() {
    assertThat(IncludePaths.candidates("/etc/slurm/d/../n.conf", "slurm.conf", Release.V26_05))
        .containsExactly("etc/slurm/n.conf", "slurm/n.conf", "n.conf", "/etc/slurm/n.conf");
    assertThat(IncludePaths.candidates("/opt/slurm.conf", "slurm.conf", Release.V26_05))
        .containsExactly("opt/slurm.conf", "/opt/slurm.conf");
  }

  @ParameterizedTest
  @CsvSource({"a//./b/, a/b", "a/../../b, ../b", "../../a, ../../a", "/../a, /a"})
  void normalisesPathsByTheirText(String path, String normal) {
    assertThat(IncludePaths.normalise(path)).isEqualTo(normal);
  }

  @ParameterizedTest
  @CsvSource({
    "ClusterName=Demo~Include %c.conf, READ",
    "Include %c.conf~ClusterName=Demo, NO_CLUSTER_NAME",
    "Include other.conf, MISSING",
    "Include *.conf, GLOB",
    "Include /etc/slurm/slurmdbd.conf, SECRET",
    "Include jwt_hs256.key, SECRET"
  })
  void tellsWhatBecameOfAnInclude(String lines, Include.Outcome outcome) {
    assertThat(
            walk(Release.V26_05, "slurm.conf", lines.replace('~', '\n'), "demo.conf", "")
                .includes())
        .map(Include::outcome)
        .containsExactly(outcome);
  }

  private static IncludeWalk walk(Release release, String... pathsAndTexts) {
    return IncludeWalk.from(FileRole.SLURM_CONF, Designs.of(pathsAndTexts), release);
  }
}
