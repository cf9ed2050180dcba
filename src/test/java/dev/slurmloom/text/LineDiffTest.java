package dev.slurmloom.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.patch.PatchFailedException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LineDiffTest {
  @Test
  void thePatchTurnsAnyListIntoAnyOther() throws PatchFailedException {
    Random random = new Random(3);
    for (int round = 0; round < 2_000; round++) {
      List<String> before =
          random.ints(random.nextInt(12), 0, 6).mapToObj(String::valueOf).toList();
      List<String> after = random.ints(random.nextInt(12), 2, 8).mapToObj(String::valueOf).toList();

      assertThat(LineDiff.between(before, after).applyTo(before)).isEqualTo(after);
    }
  }

  @Test
  void aLongFileWithNearlyEveryLineRewrittenHasTwoStretches() {
    assertThat(LineDiff.between(lines("old"), lines("new")).getDeltas())
        .map(delta -> delta.getSource().size())
        .containsExactly(100, 64_899);
  }

  private static List<String> lines(String word) {
    return IntStream.range(0, 65_000)
        .mapToObj(line -> line == 100 ? "# kept" : word + line)
        .toList();
  }
}
