package dev.slurmloom.workspace.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.slurmloom.text.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatchTextTest {
  @TempDir Path folder;

  @Test
  void ofTwoEqualLinesBetweenSecretsTheSecondIsContext() {
    assertThat(
            patch(
                "JobCompPass=a\nX=1\nX=1\nStoragePass=b\n", "JobCompPass=a\nX=1\nStoragePass=b\n"))
        .isEqualTo("--- a/slurm.conf\n+++ b/slurm.conf\n@@ -2,2 +2,1 @@\n-X=1\n X=1\n");
  }

  @Test
  void aChangeToASecretLineIsOnlyDescribed() {
    assertThat(patch("DefaultStoragePass=a\nX=1\nY=1\n", "AccountingStoragePass=a\nX=1\nY=2\n"))
        .isEqualTo(
            """
            # Not in this patch, as it would show a secret: at slurm.conf:1
            #   -DefaultStoragePass=***
            #   +AccountingStoragePass=***
            --- a/slurm.conf
            +++ b/slurm.conf
            @@ -2,2 +2,2 @@
             X=1
            -Y=1
            +Y=2
            """);
  }

  @Test
  void patchAndGitApplyItExactly() throws Exception {
    assumeTrue(Files.exists(Path.of("/usr/bin/patch")) && Files.exists(Path.of("/usr/bin/git")));
    Random random = new Random(1);
    int applied = 0;
    for (int round = 0; round < 150; round++) {
      List<String> old = new ArrayList<>();
      List<String> now = new ArrayList<>();
      for (int line = 0; line < 12; line++) {
        boolean secret = random.nextInt(5) == 0;
        String text = secret ? "JobCompPass=hunter" + line : "Key" + line + "=1";
        old.add(text);
        switch (secret ? -1 : random.nextInt(14)) {
          case 0 -> now.add(text + "0");
          case 1 -> now.addAll(List.of(text, "New" + line + "=1"));
          case 2 -> now.addAll(List.of("New" + line + "=1", text));
          case 3 -> {}
          case 4 -> {
            old.add(text);
            now.add(text);
          }
          default -> now.add(text);
        }
      }
      String end = random.nextInt(5) == 0 ? "" : "\n";
      String before = String.join("\n", old) + end;
      String after = String.join("\n", now) + end;
      String patch = patch(before, after);
      assertThat(patch).doesNotContain("hunter");
      if (before.equals(after) || new FileChange("slurm.conf", before, after).isPatchPartial()) {
        continue;
      }
      applied++;
      assertThat(apply(before, patch, "patch", "-p1", "--fuzz=0", "-i")).as(patch).isEqualTo(after);
      if (patch.contains("--unidiff-zero")) {
        assertThat(apply(before, patch, "git", "apply")).as(patch).isIn(before, after);
        assertThat(apply(before, patch, "git", "apply", "--unidiff-zero"))
            .as(patch)
            .isEqualTo(after);
      } else {
        assertThat(apply(before, patch, "git", "apply")).as(patch).isEqualTo(after);
      }
    }
    assertThat(applied).isGreaterThan(120);
  }

  private String apply(String before, String patch, String... command)
      throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("slurm.conf"), before);
    Files.writeString(folder.resolve("fix.patch"), patch);
    List<String> words = new ArrayList<>(List.of(command));
    words.add("fix.patch");
    Process process =
        new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
    process.getOutputStream().close();
    process.waitFor();
    return Files.readString(file);
  }

  private static String patch(String before, String after) {
    return Bytes.raw(FileChange.patch(List.of(new FileChange("slurm.conf", before, after))));
  }
}
