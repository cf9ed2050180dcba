package dev.slurmloom.ui.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TextSpliceTest {
  @Test
  void aDiffTurnsAnyTextIntoAnyOther() {
    Random random = new Random(7);
    for (int round = 0; round < 5_000; round++) {
      String before = text(random);
      String after = text(random);
      String result = before;
      for (TextSplice splice : TextSplice.diff(before, after).reversed()) {
        result = splice.applyTo(result);
      }
      assertThat(result).as("from %s", before).isEqualTo(after);
    }
  }

  @Test
  void aPositionBetweenTwoChangesStaysWithItsText() {
    String before = "one\ntwo\nthree\n";
    String after = "zero\none!\ntwo\nTHREE\n";

    assertThat(TextSplice.moved(before.indexOf("wo"), TextSplice.diff(before, after)))
        .isEqualTo(after.indexOf("wo"));
  }

  @Test
  void soDoesOneInTheMiddleOfSeveralRewrittenLines() {
    String before = "a=1 x\nb=1 y\nc=1 z\n";
    String after = before.replace("=1", "=100");

    assertThat(TextSplice.moved(before.indexOf("y"), TextSplice.diff(before, after)))
        .isEqualTo(after.indexOf("y"));
  }

  @Test
  void typingOverTextThatWasRewrittenMeanwhileLosesNeither() {
    TextSplice typing =
        TextSplice.between("a=1\n", "a=mine\n").after(TextSplice.diff("a=1\n", "#\na=theirs\n"));

    assertThat(typing.applyTo("#\na=theirs\n")).contains("mine", "theirs");
  }

  private static String text(Random random) {
    return random
        .ints(random.nextInt(24), 0, 4)
        .mapToObj(pick -> "ab\n\n".substring(pick, pick + 1))
        .collect(Collectors.joining());
  }
}
