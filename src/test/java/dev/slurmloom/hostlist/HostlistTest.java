package dev.slurmloom.hostlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.slurmloom.hostlist.HostlistException.Reason;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostlistTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n[08-10]          | n08 n09 n10
          n[8-010]          | n8 n9 n10
          n[008-10]         | n008 n009 n010
          n[098-101]        | n098 n099 n100 n101
          n[1,01,001]       | n1 n01 n001
          n0[8-10]          | n08 n09 n010
          n[3,1,3]          | n3 n1 n3
          n1-3              | n1-3
          a,,b,             | a b
          a  b\t,c          | a b c
          [1-2]             | 1 2
          10.0.0.[1-2]      | 10.0.0.1 10.0.0.2
          n[1-]             | n1
          n[1-2]-ib         | n1-ib n2-ib
          n]1               | n]1
          r[1-2]n[1-2]      | r1n1 r1n2 r2n1 r2n2
          a[1-2]b[1-2]c[1-2] | a1b1c1 a1b1c2 a2b1c1 a2b1c2 a1b2c1 a1b2c2 a2b2c1 a2b2c2
          n[18446744073709551614-18446744073709551615] | n18446744073709551614 n18446744073709551615
          """)
  void expandsInSlurmsOrder(String list, String names) {
    assertThat(Hostlist.expand(list)).containsExactly(names.split(" "));
    assertThat(Hostlist.parse(list).size()).isEqualTo(names.split(" ").length);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n2 n1 n2           | n[1-2]
          n1                 | n1
          n10 n9             | n[9-10]
          n10 n09            | n[09-10]
          n010 n9            | n[9,010]
          n099 n100 n1000    | n[099-100,1000]
          n001 n01 n1        | n[1,01,001]
          n1 n n3            | n,n[1,3]
          r10n1 r2n2 r2n1    | r2n[1-2],r10n1
          n2-ib n1-ib        | n1-ib,n2-ib
          b1 B1 a1           | B1,a1,b1
          2 1 3              | [1-3]
          n0 n1              | n[0-1]
          """)
  void foldsAsSlurmPrints(String names, String folded) {
    assertThat(Hostlist.fold(List.of(names.split(" ")))).isEqualTo(folded);
  }

  @Test
  void theEmptyListHasNoNames() {
    assertThat(Hostlist.expand("")).isEmpty();
    assertThat(Hostlist.expand(", ,")).isEmpty();
    assertThat(Hostlist.fold(List.of())).isEmpty();
  }

  @Test
  void foldsInOrderWherePositionsMatter() {
    assertThat(Hostlist.foldInOrder(List.of("n3", "n4", "n1", "n1", "a", "n2")))
        .isEqualTo("n[3-4,1,1],a,n2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n[3-1]                    | REVERSED_RANGE   | 2
          n[]                       | INVALID_RANGE    | 2
          n[1,]                     | INVALID_RANGE    | 4
          n[-1]                     | INVALID_RANGE    | 2
          n[a-c]                    | INVALID_RANGE    | 2
          n[1-9:2]                  | INVALID_RANGE    | 2
          n[1-2-3]                  | INVALID_RANGE    | 2
          n[1[2]]                   | INVALID_RANGE    | 2
          n[١-٢]                    | INVALID_RANGE    | 2
          a,n[1-3                   | UNCLOSED_BRACKET | 3
          n[0-65536]                | RANGE_TOO_LARGE  | 2
          r[1-65536,0]n[1]          | RANGE_TOO_LARGE  | 2
          r[1-1001]n[1-1000]        | OVER_LIMIT       | 0
          a[1-60000]b[1-60000]c[1-60000]d[1-60000]e[1-60000] | OVER_LIMIT | 0
          """)
  void refusesWithTheReasonAndThePlace(String list, Reason reason, int offset) {
    assertThatExceptionOfType(HostlistException.class)
        .isThrownBy(() -> Hostlist.parse(list))
        .returns(reason, HostlistException::reason)
        .returns(offset, HostlistException::offset);
  }

  @Test
  void countsUpToTheLimitWithoutExpanding() {
    assertThat(Hostlist.parse("r[1-1000]n[1-1000]").size()).isEqualTo(Hostlist.MAX_NAMES);
    assertThat(Hostlist.parse("n[1-65536]").size()).isEqualTo(65_536);
  }

  @Test
  void refusesFewNamesThatAreVeryLong() {
    assertThatExceptionOfType(HostlistException.class)
        .isThrownBy(() -> Hostlist.parse("n".repeat(2000) + "[1-60000]"))
        .returns(Reason.OVER_LIMIT, HostlistException::reason);
  }

  @Test
  void itemsAndRangesKnowWhereTheyAreWritten() {
    String text = "login, r[1-2]n[01-04,9]-ib";
    HostlistItem item = Hostlist.parse(text).items().getLast();

    assertThat(text.substring(item.start(), item.end())).isEqualTo("r[1-2]n[01-04,9]-ib");
    assertThat(item.texts()).containsExactly("r", "n", "-ib");
    assertThat(item.hasSuffix()).isTrue();
    assertThat(item.brackets().getLast())
        .extracting(range -> text.substring(range.start(), range.end()))
        .containsExactly("01-04", "9");
  }

  @Test
  void aNameSplitsBeforeItsFinalDigits() {
    HostName host = HostName.of("r2n007");

    assertThat(host.prefix()).isEqualTo("r2n");
    assertThat(host.number()).isEqualTo(7);
    assertThat(host.withNumber(12)).isEqualTo("r2n012");
    assertThat(host.withNumber(1200)).isEqualTo("r2n1200");
    assertThat(HostName.of("head").number()).isEqualTo(-1);
    assertThat(HostName.of("n" + "9".repeat(19)).isNumbered()).isFalse();
  }
}
