package dev.slurmloom.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlParserTest {
  /** A tilde stands for a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          a: 1~b: [x, "y z"]               ¦ {a=1, b=[x, y z]}
          ---~# note~- a: 1 # why~  b:~- c ¦ [{a=1, b=}, c]
          a: n[1-2],m~b: 'it''s'           ¦ {a=n[1-2],m, b=it's}
          a: >-~  x~  y~b: {c: d}          ¦ {a=x y, b={c=d}}
          é: "né\\u00e9 😀"                 ¦ {é=néé 😀}
          a: "\\u4e80\\u4eff"              ¦ {a=亀仿}
          a: 1~---~b: 2                    ¦ {a=1}
          a: &name 1                       ¦ {a=1}
          """)
  void readsValuesWithEitherLineEnd(String text, String reading) {
    for (String lineEnd : List.of("\n", "\r\n")) {
      YamlFile file = YamlFile.of(SourceText.ofText("f", text.replace("~", lineEnd)));

      assertThat(file.error()).isNull();
      assertThat(plain(file.root())).hasToString(reading);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          a: 1~b: [x~c: 2     ¦ 3 ¦ expected
          a: 1~\tb: 2         ¦ 2 ¦ TAB
          a: &x 1~b: *x       ¦ 2 ¦ aliases
          a: 1~[k]: 2         ¦ 2 ¦ plain text
          a: 1~b: x\u0001y    ¦ 2 ¦ control character
          a: 1~b: "\\UFFFFFFFF" ¦ 2 ¦ escape
          """)
  void namesTheLineAndCauseOfAMistake(String text, int line, String cause) {
    YamlFile.SyntaxError error =
        YamlFile.of(SourceText.ofText("f", text.replace('~', '\n'))).error();

    assertThat(error.span().line()).isEqualTo(line);
    assertThat(error.cause()).contains(cause);
  }

  @Test
  void keepsWhatCameBeforeAMistake() {
    assertThat(plain(YamlFile.of(SourceText.ofText("f", "- a: 1\n- b: [x\n- c")).root()).toString())
        .startsWith("[{a=1}, {b=[");
  }

  @Test
  void aFileOfCommentsHoldsNothing() {
    assertThat(YamlFile.of(SourceText.ofText("f", "# note\n"))).isEqualTo(new YamlFile(null, null));
  }

  @Test
  void keysAreCaseSensitiveTheLastWinsAndNullIsAbsent() {
    var mapping =
        (YamlNode.Mapping)
            YamlFile.of(SourceText.ofText("f", "a: 1\na: 2\nb: ~\nc: '~'\nd:\n")).root();

    assertThat(mapping.pair("a")).map(Pair::value).contains("2");
    assertThat(mapping.pair("A")).isEmpty();
    assertThat(mapping.get("b")).isEmpty();
    assertThat(mapping.get("c")).isPresent();
    assertThat(mapping.get("d")).isEmpty();
    assertThat(mapping.entry("d")).isPresent();
  }

  @Test
  void aBlockEndsWithItsLastValueAndAFlowWithItsBracket() {
    var list =
        (YamlNode.Sequence)
            YamlFile.of(SourceText.ofText("f", "- a: 1 # why\n# next\n- [b, c ] # end\n")).root();

    assertThat(list.items()).map(item -> item.span().raw()).containsExactly("a: 1", "[b, c ]");
  }

  @Property(seed = "1")
  void spansAreByteOffsetsWhateverTheCommentsHold(@ForAll Random random) {
    List<String> comments =
        List.of("", " # caf\u00e9", Bytes.encode(" # 😀 \u2028"), " # \u0085\u00ff");
    StringBuilder raw = new StringBuilder(random.nextBoolean() ? SourceText.BYTE_ORDER_MARK : "");
    List<String> written = new ArrayList<>();
    for (int i = random.nextInt(12); i >= 0; i--) {
      written.add(Bytes.encode(List.of("v", "'é'", "\"x y\"", "n[1-2]").get(random.nextInt(4))));
      raw.append("k" + i + ": " + written.getLast() + comments.get(random.nextInt(4)));
      raw.append(random.nextBoolean() ? "\n" : "\r\n");
    }
    var mapping = (YamlNode.Mapping) YamlFile.of(new SourceText("f", raw.toString())).root();

    assertThat(mapping.pairs()).map(pair -> pair.valueSpan().raw()).isEqualTo(written);
  }

  private static Object plain(YamlNode node) {
    return switch (node) {
      case YamlNode.Scalar scalar -> scalar.value();
      case YamlNode.Sequence list -> list.items().stream().map(YamlParserTest::plain).toList();
      case YamlNode.Mapping mapping -> {
        Map<String, Object> entries = new LinkedHashMap<>();
        mapping.entries().forEach(entry -> entries.put(entry.key().value(), plain(entry.value())));
        yield entries;
      }
    };
  }
}
