package dev.slurmloom.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfParserTest {
  /** A tilde stands for a line end. Pairs read key→value, strays ?word, and lines end in ¶. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          A=1 B=2~C=3              | A→1 B→2 ¶ C→3
          `  A = 1\tB= 2 C =3  `   | A→1 B→2 C→3
          ~~# note~A=1 # B=2~~     | A→1
          A=1#2                    | A→1
          A=1\\#2                  | A→1#2
          A=1\\\\#2                | A→1\\
          A=a\\b                   | A→ab
          A="x y" B=""             | A→x y B→
          A="x"y                   | A→"x"y
          A='x y'                  | A→'x ?y'
          A="x #2"                 | A→"x
          A=b=c                    | A→b=c
          A= B=2                   | A→B=2
          A=                       | ?A=
          A+=1 B -= 2              | A→1 B→2
          A=a, b                   | A→a, ?b
          A=1 \\~  B=2             | A→1 B→2
          A=a,\\~b                 | A→a,b
          Ke\\~y=1                 | Key→1
          A=1 \\  # note~B=2       | A→1 B→2
          A=1 # note \\~B=2        | A→1 ¶ B→2
          A=1 \\~~B=2              | A→1 ¶ B→2
          A=1 \\~# note~B=2        | A→1 ¶ B→2
          A=1\\\\~B=2              | A→1\\ ¶ B→2
          A=1 \\                   | A→1
          A=é                      | A→é
          é=1                      | ?é=1
          iNCLUDE  a.conf # note   | iNCLUDE⇒a.conf
          Include a b              | Include⇒a ?b
          Include=a                | Include→a
          Include                  | ?Include
          """)
  void readsLinesAsSlurmDoesWithEitherLineEnd(String text, String reading) {
    assertThat(reading(text.replace("~", "\n"))).isEqualTo(reading);
    assertThat(reading(text.replace("~", "\r\n"))).isEqualTo(reading);
  }

  @Test
  void aKeyMatchesInAnyCaseAndTheLastOneWins() {
    ConfLine line =
        ConfLine.allIn(SourceText.ofText("f", "nodename=Default cpus=1 CPUS=2")).getFirst();

    assertThat(line.startsWith("NodeName")).isTrue();
    assertThat(line.isDefault()).isTrue();
    assertThat(line.pair("CPUs")).map(Pair::value).contains("2");
    assertThat(line.pair("Weight")).isEmpty();
  }

  @Test
  void positionsCountBytesAndColumnsCountCharacters() {
    SourceText source =
        SourceText.ofText("f", "\uFEFFA=1\r\n B=é \\\r\n C=é D += \"x y\" # note\r\nE=1");
    ConfLine line = ConfLine.allIn(source).get(1);
    Pair pair = line.pair("D").orElseThrow();

    assertThat(ConfLine.allIn(source).getFirst().head().key()).isEqualTo("A");
    assertThat(line.span().text()).isEqualTo(" B=é \\\r\n C=é D += \"x y\" # note\r\n");
    assertThat(pair.operatorSpan().raw()).isEqualTo(" += ");
    assertThat(pair.valueSpan().raw()).isEqualTo("\"x y\"");
    assertThat(pair.span()).returns(3, Span::line).returns(6, Span::column).hasToString("f:3");
    assertThat(pair.span().lineText()).isEqualTo(" C=é D += \"x y\" # note");
    assertThat(source.newline()).isEqualTo("\r\n");
  }

  @Property(seed = "1")
  void anyBytesComeBackUnchanged(@ForAll byte[] bytes) {
    assertThat(new SourceText("f", Bytes.raw(bytes)).bytes()).isEqualTo(bytes);
  }

  @Property(seed = "2")
  void layoutChangesNoPairAndASpliceChangesOnlyItsOwn(@ForAll Random random) {
    List<String> gaps = List.of(" ", "\t ", " \\\n", " \\\r\n  ", " \\ # caf\u00e9 X=1\n");
    List<String> ends = List.of("\n", "\r\n", " # \u00ff\n", "\n\n#\\\n  ");
    StringBuilder raw = new StringBuilder();
    List<String> pairs = new ArrayList<>();
    for (int i = random.nextInt(20); i >= 0; i--) {
      String quote = random.nextBoolean() ? "\"" : "";
      pairs.add("K" + i + "=v" + i);
      raw.append("K" + i + (random.nextBoolean() ? "=" : " = ") + quote + "v" + i + quote);
      raw.append((random.nextBoolean() ? gaps : ends).get(random.nextInt(4)));
      raw.append(gaps.get(random.nextInt(gaps.size())));
    }
    List<Pair> read = pairs(raw.toString());
    assertThat(read).map(Pair::toString).isEqualTo(pairs);

    int chosen = random.nextInt(read.size());
    Pair pair = read.get(chosen);
    pairs.set(chosen, pair.key() + "=new");
    assertThat(pairs(raw.replace(pair.valueStart(), pair.valueEnd(), "new").toString()))
        .map(Pair::toString)
        .isEqualTo(pairs);
  }

  @Property(seed = "3", tries = 3000)
  void aParseThatFollowsAnEditEqualsAFreshOne(@ForAll Random random) {
    SourceText before = new SourceText("f", scraps(random, 40));
    for (int edit = 0; edit < 4; edit++) {
      int start = random.nextInt(before.raw().length() + 1);
      int end = Math.min(start + random.nextInt(8), before.raw().length());
      String raw =
          new StringBuilder(before.raw()).replace(start, end, scraps(random, 3)).toString();
      SourceText after = new SourceText("f", raw);

      ConfLine.parseAfter(before, after);

      assertThat(contents(after))
          .as("%s → %s", before.raw(), raw)
          .isEqualTo(contents(new SourceText("f", raw)));
      before = after;
    }
  }

  @Property(seed = "4", tries = 3000)
  void aLineReadsTheSameBelowALikeOneAsAlone(@ForAll Random random) {
    String[] names = {
      "abcdefg",
      "n-1.x_2",
      "DEFAULT",
      "abc efg",
      "ab\\defg",
      "abc#efg",
      "\"abcde\"",
      "abcdef,",
      "abc"
    };
    String before = random.nextBoolean() ? "K=" : scraps(random, 3) + "K=";
    String after = scraps(random, 4) + " X=1\n";
    String first = before + names[random.nextInt(names.length)] + after;
    String second = before + names[random.nextInt(names.length)] + after;

    Assume.that(!first.contains("\\ #"));

    // A comment of the same length leaves the second part where it is, with nothing like it above.
    List<ConfLine> alone =
        ConfLine.allIn(new SourceText("f", "#".repeat(first.length() - 1) + "\n" + second));
    List<ConfLine> both = ConfLine.allIn(new SourceText("f", first + second));

    Function<ConfLine, Object> content =
        line ->
            List.of(
                reading(line),
                line.pairs().stream().map(Pair::valueEnd).toList(),
                line.span().end(),
                line.isDefault(),
                line.isPlain());
    assertThat(both.stream().filter(line -> line.span().start() >= first.length()).map(content))
        .isEqualTo(alone.stream().map(content).toList());
  }

  private static String scraps(Random random, int most) {
    String[] scraps = {
      "A=1",
      "A=1 B=2\n",
      "\n",
      "\n",
      "\r\n",
      " ",
      "\\",
      "\\\n",
      "#",
      "\"",
      "=",
      ",",
      "x",
      "\0",
      "Include ",
      SourceText.BYTE_ORDER_MARK
    };
    return random
        .ints(random.nextInt(most), 0, scraps.length)
        .mapToObj(at -> scraps[at])
        .collect(Collectors.joining());
  }

  private static List<?> contents(SourceText source) {
    return ConfLine.allIn(source).stream()
        .map(
            line ->
                Arrays.asList(
                    line.span(), line.pairs(), line.include(), line.strays(), line.isPlain()))
        .toList();
  }

  private static List<Pair> pairs(String raw) {
    return ConfLine.allIn(new SourceText("f", raw)).stream()
        .flatMap(line -> line.pairs().stream())
        .toList();
  }

  private static String reading(String text) {
    return ConfLine.allIn(SourceText.ofText("f", text)).stream()
        .map(ConfParserTest::reading)
        .collect(Collectors.joining(" ¶ "));
  }

  private static String reading(ConfLine line) {
    StringJoiner words = new StringJoiner(" ");
    Stream.ofNullable(line.include()).forEach(pair -> words.add(pair.key() + "⇒" + pair.value()));
    line.pairs().forEach(pair -> words.add(pair.key() + "→" + pair.value()));
    line.strays().forEach(stray -> words.add("?" + stray.text()));
    return words.toString();
  }
}
