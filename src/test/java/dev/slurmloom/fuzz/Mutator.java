package dev.slurmloom.fuzz;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Changes a sound input in a few places, by byte, by word and by line. */
final class Mutator {
  private static final List<String> TOKENS =
      List.of(
          "\n",
          "\r",
          "\r\n",
          " ",
          "\t",
          "\\",
          "\\\n",
          "#",
          "=",
          ",",
          "\"",
          "'",
          "\"\"",
          "[",
          "]",
          "{",
          "}",
          "(",
          ")",
          "-",
          "- ",
          ":",
          ": ",
          "*",
          "&",
          "|",
          ">",
          "!",
          "%",
          "/",
          ".",
          "?",
          "\0",
          "\u00ff",
          Bytes.encode("é"),
          Bytes.encode("\u2028"),
          Bytes.encode("😀"),
          SourceText.BYTE_ORDER_MARK,
          "[1-3]",
          "[08-10]",
          "ALL",
          "DEFAULT",
          "null",
          "~",
          "---\n",
          "<b>",
          "$1");

  private static final List<String> NUMBERS =
      List.of(
          "0",
          "1",
          "2",
          "00",
          "-1",
          "255",
          "65535",
          "65536",
          "2147483647",
          "2147483648",
          "4294967296",
          "9223372036854775807",
          "18446744073709551615",
          "99999999999999999999999",
          "1.5",
          "UNLIMITED",
          "");

  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern WORD = Pattern.compile("[\\w/.-]+");
  private static final Pattern VALUE = Pattern.compile("(?<==|: )\\S+");
  private static final Pattern LINE = Pattern.compile(".*\n");

  private final List<String> seeds;
  private final Random random;

  Mutator(List<String> seeds, Random random) {
    this.seeds = seeds;
    this.random = random;
  }

  String next() {
    String input = pick(seeds);
    for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
      input = changed(input);
    }
    return input;
  }

  private String changed(String input) {
    int at = random.nextInt(input.length() + 1);
    String donor = random.nextBoolean() ? input : pick(seeds);
    return switch (random.nextInt(12)) {
      case 0, 1 -> input.substring(0, at) + pick(TOKENS) + input.substring(at);
      case 2 ->
          input.substring(0, at)
              + input.substring(Math.min(input.length(), at + 1 + random.nextInt(4)));
      case 3 -> random.nextBoolean() ? input.substring(0, at) : input.stripTrailing();
      case 4, 5 -> replaced(input, NUMBER, _ -> pick(NUMBERS));
      case 6 -> replaced(input, WORD, _ -> any(donor, WORD));
      case 7 -> replaced(input, VALUE, _ -> any(donor, VALUE));
      case 8 -> replaced(input, VALUE, _ -> pick(TOKENS));
      case 9 -> replaced(input, LINE, _ -> "");
      case 10 -> replaced(input, LINE, line -> line.stripTrailing() + " # note " + at + "\n");
      default -> replaced(input, LINE, line -> line + any(donor, LINE));
    };
  }

  private String replaced(String input, Pattern part, UnaryOperator<String> change) {
    List<MatchResult> parts = part.matcher(input).results().toList();
    if (parts.isEmpty()) {
      return input;
    }
    MatchResult chosen = pick(parts);
    return input.substring(0, chosen.start())
        + change.apply(chosen.group())
        + input.substring(chosen.end());
  }

  private String any(String input, Pattern part) {
    List<MatchResult> parts = part.matcher(input).results().toList();
    return parts.isEmpty() ? "" : pick(parts).group();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
