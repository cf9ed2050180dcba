package dev.slurmloom.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListingTest {
  private static List<String> lines(byte[] bytes) {
    return Listing.skimLines(new ByteArrayInputStream(bytes), "f")
        .map(line -> line.number() + " " + line.text())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void aByteOrderMarkSaysHowToDecode(String charset) {
    assertThat(lines("\uFEFFSüd\r\n\r\nb".getBytes(Charset.forName(charset))))
        .containsExactly("1 Süd", "3 b");
  }

  @Test
  void otherBytesAreRefusedAtTheirLine() {
    byte[] latin = ("a\n".repeat(20_000) + "Süd\n").getBytes(ISO_8859_1);

    assertThatThrownBy(() -> Listing.read(new SourceText("f", Bytes.raw(latin))))
        .hasMessageStartingWith("f:20001: is not UTF-8");
    assertThatThrownBy(() -> Listing.read(new SourceText("f", Bytes.raw("a\n".getBytes(UTF_16LE)))))
        .hasMessageStartingWith("f:1: is not UTF-8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\033[?2004h\033]0;me@head\007any prompt: squeue\r\n\033[?2004l\ra b\r\n c\r\n",
        "Script started on 2025-01-01\n\033[1;31ma\033[0m\033(B b\r\r\n x\bc\nScript done on 2025",
        "[me@head ~]$ squeue\na b\n--More--\r        \r c\n(base) me@head:~/x$ \n",
        "PS C:\\Users\\me> ssh head squeue\na b\n c\nhead:~ # exit\n",
        "```text\na\u00A0b\n\u00A0c\u200B\n```\n",
        "> $ squeue\n> > a b\n>>  c\n>\n",
        "bash-5.1$ squeue\ra b\r c\r"
      })
  void whatALogOrAMailAddsIsLeftOut(String text) {
    assertThat(lines(text.getBytes(UTF_8))).containsExactly("2 a b", "3  c");
    assertThat(Listing.clean(text).stripTrailing()).isEqualTo("\na b\n c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"%YAML 1.1", "#,node", "Rack# no,node", "7|me@site|$ x", "[1] \"a\"[2]"})
  void dataThatResemblesAPromptStays(String line) {
    assertThat(lines(line.getBytes(UTF_8))).containsExactly("1 " + line);
  }

  @Test
  void linesAreReadAsTheyAreAskedFor() {
    ByteArrayInputStream in = new ByteArrayInputStream("a\n".repeat(100_000).getBytes(UTF_8));

    assertThat(Listing.skimLines(in, "f").limit(3).toList()).hasSize(3);
    assertThat(in.available()).isGreaterThan(100_000);
  }
}
