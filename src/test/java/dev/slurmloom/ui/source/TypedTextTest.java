package dev.slurmloom.ui.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.fxmisc.richtext.model.PlainTextChange;
import org.junit.jupiter.api.Test;

class TypedTextTest {
  @Test
  void eachKeyHasItsOwnTextWhicheverIsAskedForFirst() {
    Random random = new Random(1);
    List<String> wanted = new ArrayList<>(List.of("NodeName=n1\n"));
    List<Supplier<String>> texts = new ArrayList<>(List.of(() -> "NodeName=n1\n"));
    for (int key = 0; key < 20_000; key++) {
      String old = wanted.getLast();
      int start = random.nextInt(old.length() + 1);
      int end = Math.min(old.length(), start + random.nextInt(4));
      String typed = List.of("", "x", "é", "a\nb").get(random.nextInt(4));
      wanted.add(old.substring(0, start) + typed + old.substring(end));
      texts.add(
          new TypedText(
              texts.getLast(), new PlainTextChange(start, old.substring(start, end), typed)));
    }

    for (int key : List.of(15_000, 3, 20_000, 14_999, 15_001, 15_000)) {
      assertThat(texts.get(key).get()).isEqualTo(wanted.get(key));
    }
  }
}
