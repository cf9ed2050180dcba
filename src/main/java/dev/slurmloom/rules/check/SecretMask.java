package dev.slurmloom.rules.check;

import static dev.slurmloom.syntax.SecretScanner.MASK;

import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.syntax.SecretScanner;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Takes passwords and tokens out of a finding's words. Every finding passes through here, so no
 * rule has to know what it quotes.
 */
final class SecretMask {
  /** Where Slurm's parser, or a rule, may cut a password into words. */
  private static final Pattern BREAKS = Pattern.compile("[\\s\"'#=,\\\\\\x00]+");

  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Z]?[a-z]{0,11}|.{0,4}");

  /** No message quotes more of a line than this. */
  private static final int MOST_WORDS = 200;

  private final List<String> words;
  private final List<String> pointedAt;

  private SecretMask(@Nullable Span span) {
    words = span == null ? List.of() : secretWords(continuedLine(span));
    pointedAt = span == null || words.isEmpty() ? List.of() : secretWords(span);
  }

  static Finding applyTo(Finding finding) {
    SecretMask mask = new SecretMask(finding.span());
    return new Finding(
        finding.rule(),
        finding.severity(),
        mask.hide(finding.message()),
        mask.hide(finding.consequence()),
        finding.span(),
        finding.target(),
        finding.fixes().stream().map(mask::hide).toList());
  }

  private Fix hide(Fix fix) {
    String label = hide(fix.label());
    return label.equals(fix.label()) ? fix : new Fix(fix.edit().named(label), fix.safe());
  }

  /**
   * A password such as "slurm" is hidden only where it is quoted: a gap in the rule's own words
   * would give it away.
   */
  private String hide(String sentence) {
    String text = sentence;
    for (String word : words) {
      int cut = text.indexOf('…');
      for (int kept = Math.min(cut, word.length()); kept > 0; kept--) {
        if (text.regionMatches(cut - kept, word, 0, kept)) {
          text = text.substring(0, cut - kept) + MASK + text.substring(cut);
          break;
        }
      }
      if (word.length() > text.length()) {
        continue;
      }
      boolean isPlain = PLAIN_WORD.matcher(word).matches();
      String quoted = Pattern.quote(word);
      Matcher match =
          Pattern.compile(
                  isPlain ? "(?<![\\w*])" + quoted + "(?![\\w*]|\\.\\w)" : quoted,
                  isPlain ? 0 : Pattern.CASE_INSENSITIVE)
              .matcher(text);
      if (isPlain && !pointedAt.contains(word)) {
        int open = text.indexOf('"');
        int close = text.lastIndexOf('"');
        text = match.replaceAll(at -> open < at.start() && at.start() < close ? MASK : "$0");
      } else {
        text = match.replaceAll(MASK);
      }
    }
    return SecretScanner.maskedSentence(
        words.isEmpty() ? text : text.replaceAll("\\*{3}(?:[ '#=,\\\\]*+\\*{3})++", MASK));
  }

  /** Longest first, so that none is left in part. */
  private static List<String> secretWords(Span span) {
    return FileSecrets.within(span).stream()
        .flatMap(secret -> Arrays.stream(BREAKS.split(secret.text())))
        .filter(word -> !word.isEmpty())
        .distinct()
        .limit(MOST_WORDS)
        .sorted(Comparator.comparingInt(String::length).reversed())
        .toList();
  }

  private static Span continuedLine(Span span) {
    SourceText source = span.source();
    int first = span.line();
    int last = source.lineAt(span.end());
    if (!FileSecrets.mayBeNear(span)) {
      return span;
    }
    while (first > 1 && continues(source, first - 1)) {
      first--;
    }
    while (continues(source, last)) {
      last++;
    }
    return source.span(source.lineStart(first), source.lineStart(last + 1));
  }

  private static boolean continues(SourceText source, int line) {
    return source.raw().indexOf('\\', source.lineStart(line), source.lineStart(line + 1)) >= 0;
  }
}
