package dev.slurmloom.syntax;

import dev.slurmloom.release.KeyScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a line of one of Slurm's file formats is coloured. Each group of a pattern is named for its
 * style class.
 */
public enum SyntaxColouring {
  CONF(
      "(?<comment>#.*)",
      "(?i:^\\s*(?<record>" + recordKeys() + ")\\s*=\\s*(?<name>[^\\s#]*))",
      "(?i:^(?<keyword>include)\\s)",
      "(?<key>\\w++)\\s*+[-+*/]?=(?:\\s*+(?<string>\"[^\"#]*+\"?)|(?<number>\\d[\\d:.-]*+(?![^\\s#]))|(?:\\\\#|[^\\s#])*+)",
      "\\\\#|\\w++"),
  YAML(
      "(?<comment>(?<!\\S)#.*)",
      "(?<record>topology|switch|block|ring|name):\\s++(?<name>[^\\s#{][^\\s,}]*+)",
      "(?<key>[\\w.-]++)(?=:(?:\\s|$))",
      "(?<string>\"[^\"]*+\"?|'[^']*+'?)",
      "(?<keyword>true|false|null)\\b",
      "(?<number>\\d++)\\b",
      "[\\w.-]++(?:\\[[^\\]]*+]?)?"),
  JSON(
      "(?<key>\"(?:[^\"\\\\]++|\\\\.)*+\")(?=\\s*:)",
      "(?<string>\"(?:[^\"\\\\]++|\\\\.)*+\"?)",
      "(?<keyword>true|false|null)\\b",
      "(?<number>-?\\d[\\d.]*+)"),
  CSV(
      "(?i:^(?<key>(?=(?:.*[,;\\t])?(?:a_device|name)[,;\\t]).*))",
      "(?<string>\"(?:[^\"]++|\"\")*+\"?)",
      "(?<number>\\d[\\d./]*+)(?![^,;\\t])",
      "(?<comment>[,;])",
      "[^,;\\t]++"),
  LUA(
      "(?<comment>--.*)",
      "(?<string>\"(?:[^\"\\\\]++|\\\\.)*+\"?|'(?:[^'\\\\]++|\\\\.)*+'?)",
      "(?<keyword>and|break|do|elseif|else|end|false|for|function|if|in|local|nil|not|or|repeat|return|then|true|until|while)\\b",
      "(?<number>\\d[\\d.]*+)",
      "\\w++");

  /** The rest of a longer line is left plain. */
  private static final int MOST_CHARACTERS = 2_000;

  public record Token(int start, int end, String style) {}

  private final Pattern pattern;

  SyntaxColouring(String... alternatives) {
    pattern = Pattern.compile(String.join("|", alternatives));
  }

  private static String recordKeys() {
    return Stream.of(KeyScope.values())
        .flatMap(scope -> scope.recordKey().stream())
        .collect(Collectors.joining("|"));
  }

  public static SyntaxColouring of(String path) {
    return switch (path.substring(path.lastIndexOf('.') + 1)) {
      case "json" -> JSON;
      case "yaml", "yml" -> YAML;
      case "lua" -> LUA;
      case "csv" -> CSV;
      default -> CONF;
    };
  }

  public List<Token> tokens(String line) {
    List<Token> tokens = new ArrayList<>();
    Matcher match = pattern.matcher(line).region(0, Math.min(line.length(), MOST_CHARACTERS));
    while (match.find()) {
      for (String style : pattern.namedGroups().keySet()) {
        if (match.end(style) > match.start(style)) {
          tokens.add(new Token(match.start(style), match.end(style), style));
        }
      }
    }
    tokens.sort(Comparator.comparingInt(Token::start));
    return tokens;
  }
}
