package dev.slurmloom.hostlist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class HostlistPropertiesTest {
  @Provide
  Arbitrary<List<String>> names() {
    return Combinators.combine(
            Arbitraries.of("n", "N", "gpu-", "r1n", "r01n", "r10n", "10.0.0.", ""),
            Arbitraries.oneOf(
                Arbitraries.integers().between(0, 12), Arbitraries.integers().between(97, 102)),
            Arbitraries.of("%d", "%d", "%02d", "%03d", "%d-ib", "%020d"))
        .as((prefix, number, form) -> prefix + String.format(Locale.ROOT, form, number))
        .list()
        .ofMaxSize(80);
  }

  @Provide
  Arbitrary<String> words() {
    return Arbitraries.strings().withChars("0019a-").ofMaxLength(6);
  }

  @Property(seed = "1")
  void foldingThenExpandingGivesTheSortedSet(@ForAll("names") List<String> names) {
    assertThat(Hostlist.expand(Hostlist.fold(names)))
        .isEqualTo(Hostlist.sort(names))
        .doesNotHaveDuplicates()
        .hasSameElementsAs(names);
  }

  @Property(seed = "2")
  void foldingInOrderKeepsOrderAndRepeats(@ForAll("names") List<String> names) {
    assertThat(Hostlist.expand(Hostlist.foldInOrder(names))).isEqualTo(names);
  }

  @Property(seed = "3")
  void aSetHasOneFoldedForm(@ForAll("names") List<String> names, @ForAll Random random) {
    List<String> shuffled = new ArrayList<>(names);
    shuffled.addAll(names);
    Collections.shuffle(shuffled, random);

    assertThat(Hostlist.fold(shuffled)).isEqualTo(Hostlist.fold(names));
  }

  @Property(seed = "4")
  void aRangeFoldsBackToItself(@ForAll Random random) {
    int low = random.nextInt(1200);
    String form = "%0" + (1 + random.nextInt(5)) + "d";
    String list =
        String.format(
            Locale.ROOT, "n[" + form + "-" + form + "]", low, low + 1 + random.nextInt(300));

    assertThat(Hostlist.fold(Hostlist.expand(list))).isEqualTo(list);
  }

  @Property(seed = "5")
  void severalBracketsGiveEveryCombinationOnce(@ForAll Random random) {
    StringBuilder text = new StringBuilder();
    int combinations = 1;
    for (int brackets = 1 + random.nextInt(4); brackets > 0; brackets--) {
      int values = 1 + random.nextInt(5);
      text.append("x[08-").append(7 + values).append(']');
      combinations *= values;
    }
    Hostlist list = Hostlist.parse(text.toString());

    assertThat(list.names()).hasSize(combinations).doesNotHaveDuplicates();
    assertThat(list.size()).isEqualTo(combinations);
    assertThat(list.characters()).isEqualTo(String.join("", list.names()).length());
  }

  @Property(seed = "6", tries = 3000)
  void bothOrdersAreTotal(
      @ForAll("words") String a, @ForAll("words") String b, @ForAll("words") String c) {
    List<Comparator<String>> orders =
        List.of(NaturalOrder::compare, Comparator.comparing(HostName::of));
    for (Comparator<String> order : orders) {
      assertThat(Integer.signum(order.compare(a, b)))
          .isEqualTo(-Integer.signum(order.compare(b, a)));
      assertThat(order.compare(a, b) == 0).isEqualTo(a.equals(b));
      if (order.compare(a, b) < 0 && order.compare(b, c) < 0) {
        assertThat(order.compare(a, c)).isNegative();
      }
    }
  }
}
