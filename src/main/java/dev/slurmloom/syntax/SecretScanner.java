package dev.slurmloom.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds passwords and tokens in any text. It does not use the parser, because a password is just as
 * secret in a comment, under a misspelt key or on a line that Slurm refuses.
 */
public final class SecretScanner {
  /** What is shown in place of a secret, whatever its length. */
  public static final String MASK = "***";

  /**
   * A stretch to hide, the end excluded.
   *
   * @param likely false for what is hidden only to be safe, such as the path of a socket
   */
  public record Found(int start, int end, boolean likely) {}

  private static final List<String> SLURM_KEYS =
      List.of(
          "accountingstoragepass",
          "defaultstoragepass",
          "energyipmipassword",
          "jobcomppass",
          "profileinfluxdbpass",
          "schedulerauth",
          "storagepass");

  /** A continued line may break anywhere, even inside a key. UTF-16 has a NUL for each letter. */
  private static final Pattern CONTINUATION = Pattern.compile("\\\\[ \\t]*+\\r?\\n|\\x00");

  private static final Pattern CONTINUED_BEFORE_COMMENT = Pattern.compile("\\\\[ \\t]++#");
  private static final Pattern PAIR_IN_SENTENCE =
      Pattern.compile("(?<![\\w/])(\\w++)=(?=(\"[^\"]++|[^\\s\"]++))");

  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?:(?<!by|com)pass|pass?w(?:or)?d|passphrase|pwd|token|secret|credentials?|_jwt"
              + "|authorization|(?:api|access|secret)_?key)\\d*$");
  private static final Pattern ASSIGNMENT =
      Pattern.compile("[\"']?]?[ \\t]*+(?:[-+*/:]?=|:(?=[ \\t\"']))[ \\t]*+");
  private static final Pattern FIRST_PAIR = Pattern.compile("[A-Za-z]++=\\w");
  private static final Pattern ANY_SEPARATOR = Pattern.compile("[ \\t:]*+");
  private static final Pattern NOTHING =
      Pattern.compile("(?:\"\"|''|\\(null\\)|[{\\[].?)?,?(?:\\s++#.*)?\\s*+");
  private static final Pattern SOCKET =
      Pattern.compile("\"?(?:socket=)?/[\\w.-]++/[\\w./-]++\"?(?:\\s++#.*)?\\s*+");
  private static final Pattern LONE_WORD =
      Pattern.compile("\\n[ \\t#]*+([^\\s#=]++=*+)[ \\t\\r]*+(?=\\n|\\z)");

  /**
   * A pattern with what to hide as group 1.
   *
   * @param mark is in any text that it matches, and much quicker to look for
   */
  private record SecretPattern(String mark, Pattern pattern) {
    SecretPattern(String mark, String regex) {
      this(mark, Pattern.compile(regex));
    }
  }

  /** Secrets that are known by their form, whatever key they stand under. */
  private static final List<SecretPattern> PATTERNS =
      List.of(
          new SecretPattern("@", "://([^\\s:/@]*+:(?!\\d++/)\\S{1,512}|[^\\s:/@]{16,}+)@"),
          new SecretPattern("@", "=\"?([\\w.-]++:(?!//)[^\\s,]{1,512})@[\\w.-]++:\\d"),
          new SecretPattern("@", "(?:Loc|Host)=\"?([\\w.-]++:(?!//)\\S{1,512})@"),
          new SecretPattern("?", "[?&](?:p|key|sig|auth)=([^\\s\"']++)"),
          new SecretPattern("Bearer", "Bearer ([\\w.~+/=-]{8,}+)"),
          new SecretPattern("eyJ", "eyJ(?<![\\w-]eyJ)([\\w-]{8,}+\\.[\\w-]++\\.[\\w-]++)"),
          new SecretPattern("--", "--(?:password|token) ++([^\\s\"']++)"),
          new SecretPattern("PRIVATE", "PRIVATE KEY-----\\r?\\n([\\w+/=\\s]++)"));

  private final String text;
  private final boolean isProgram;
  private final List<Found> found = new ArrayList<>();
  private final Map<String, Boolean> secretNames = new HashMap<>();

  private SecretScanner(String text, boolean isProgram) {
    this.text = text;
    this.isProgram = isProgram;
  }

  /**
   * What to hide, in order and without overlaps.
   *
   * @param isProgram whether {@code token = word} names a variable, as in Lua, and not a value
   */
  public static List<Found> scan(String text, boolean isProgram) {
    StringBuilder joined = new StringBuilder(text.length());
    List<int[]> cuts = new ArrayList<>();
    int from = 0;
    boolean mayHaveCuts = text.indexOf('\\') >= 0 || text.indexOf(0) >= 0;
    for (Matcher cut = CONTINUATION.matcher(text); mayHaveCuts && cut.find(); from = cut.end()) {
      joined.append(text, from, cut.start());
      cuts.add(new int[] {joined.length(), cut.end() - cut.start()});
    }
    joined.append(text, from, text.length());

    List<Found> inText = new ArrayList<>();
    int cut = 0;
    int shift = 0;
    for (Found one : new SecretScanner(joined.toString(), isProgram).find()) {
      while (cut < cuts.size() && cuts.get(cut)[0] <= one.start()) {
        shift += cuts.get(cut++)[1];
      }
      int start = one.start() + shift;
      while (cut < cuts.size() && cuts.get(cut)[0] < one.end()) {
        shift += cuts.get(cut++)[1];
      }
      inText.add(new Found(start, one.end() + shift, one.likely()));
    }
    return inText;
  }

  /**
   * Whether no secret reaches across an offset, so that a scan may start or end there: a line
   * starts with {@code key=word}, and the line above is not continued.
   */
  public static boolean startsAfresh(String text, int at) {
    return text.startsWith("\n", at - 1)
        && FIRST_PAIR.matcher(text).region(at, text.length()).lookingAt()
        && text.indexOf('\\', text.lastIndexOf('\n', at - 2) + 1, at) < 0;
  }

  /** A message, with the secret masked in any {@code key=value} or address that it quotes. */
  public static String maskedSentence(String sentence) {
    if (sentence.indexOf('=') < 0 && sentence.indexOf('@') < 0) {
      return sentence;
    }
    SecretScanner scanner = new SecretScanner(sentence, false);
    for (Matcher pair = PAIR_IN_SENTENCE.matcher(sentence); pair.find(); ) {
      if (isSecretName(pair.group(1))) {
        int quote = pair.group(2).startsWith("\"") ? 1 : 0;
        scanner.found.add(new Found(pair.start(2) + quote, pair.end(2), true));
      }
    }
    StringBuilder masked = new StringBuilder(sentence);
    scanner
        .withPatternMatches()
        .reversed()
        .forEach(at -> masked.replace(at.start(), at.end(), MASK));
    return masked.toString();
  }

  /** Whether this key or option takes a password or token, even with a slip in its spelling. */
  private static boolean isSecretName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return isSlurmKey(lower) || SECRET_NAME.matcher(lower).find();
  }

  private List<Found> find() {
    Matcher assignment = ASSIGNMENT.matcher(text);
    int at = 0;
    while (at < text.length()) {
      int start = at;
      while (at < text.length() && isNameCharacter(text.charAt(at))) {
        at++;
      }
      // Most words of a large file are numbers and node names, which end in a digit.
      boolean mayBeKey =
          at - start > 2
              && (text.charAt(at - 1) > '9'
                  || text.startsWith("=", at)
                  || text.startsWith(" =", at));
      String name = mayBeKey ? text.substring(start, at) : "";
      if (!mayBeKey || !secretNames.computeIfAbsent(name, SecretScanner::isSecretName)) {
        at++;
      } else if (assignment.region(at, text.length()).lookingAt()) {
        at = afterAssignment(start, name, assignment.end());
      } else if (isSlurmKey(name.toLowerCase(Locale.ROOT))) {
        at = afterBareKey(start, at);
      }
    }
    return withPatternMatches();
  }

  private List<Found> withPatternMatches() {
    for (SecretPattern secret : PATTERNS) {
      if (text.contains(secret.mark)) {
        for (Matcher match = secret.pattern.matcher(text); match.find(); ) {
          found.add(new Found(match.start(1), match.end(1), true));
        }
      }
    }
    return merged();
  }

  /** A password may hold a blank, a comma or a #, so the rest of the line goes with it. */
  private int afterAssignment(int start, String name, int value) {
    boolean isResource = start > 0 && text.charAt(start - 1) == '/';
    if (isResource) {
      return value;
    }
    int end = lineEnd(value);
    String rest = text.substring(value, end);
    String separator = text.substring(start + name.length(), value);
    boolean isProse = name.equalsIgnoreCase("pass") && !separator.contains("=");
    boolean isVariable =
        isProgram
            && (separator.contains(" ")
                ? !rest.matches("(?:[\"']|\\[\\[|Bearer |Basic ).*")
                : rest.matches("(?:=|[\"'] *\\.\\.|%s).*"));
    if (isProse || isVariable) {
      return value;
    }
    if (NOTHING.matcher(rest).matches()) {
      return isProgram ? end : afterEmptyValue(start, end);
    }
    boolean isSocket =
        name.equalsIgnoreCase("AccountingStoragePass") && SOCKET.matcher(rest).matches();
    found.add(new Found(value, end, !isSocket));
    return end;
  }

  /** One of Slurm's keys with no equals sign after it. */
  private int afterBareKey(int start, int keyEnd) {
    Matcher separator = ANY_SEPARATOR.matcher(text).region(keyEnd, text.length());
    int value = separator.lookingAt() ? separator.end() : keyEnd;
    int end = lineEnd(value);
    if (value == end) {
      return afterEmptyValue(start, end);
    }
    boolean isProse = inComment(start) && text.substring(value, end).contains(" ");
    found.add(new Found(value, end, !isProse));
    return end;
  }

  /** An editor or a mail may have wrapped the value on to the next line. */
  private int afterEmptyValue(int keyStart, int end) {
    int newline = text.indexOf('\n', end);
    if (newline >= 0) {
      Matcher word = LONE_WORD.matcher(text).region(newline, text.length());
      if (word.lookingAt() && !isSecretName(word.group(1).replace("=", ""))) {
        boolean isComment = word.group().contains("#");
        if (!isComment || !word.group(1).endsWith("=")) {
          found.add(new Found(word.start(1), word.end(1), !isComment && !inComment(keyStart)));
        }
      }
    }
    return end;
  }

  private static boolean isNameCharacter(char c) {
    return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
  }

  private boolean inComment(int offset) {
    return text.substring(text.lastIndexOf('\n', offset) + 1, offset).contains("#");
  }

  /** Where the line ends, less its trailing blanks. */
  private int lineEnd(int from) {
    int line = from;
    int newline = text.indexOf('\n', line);
    while (newline >= 0 && CONTINUED_BEFORE_COMMENT.matcher(text).region(line, newline).find()) {
      line = newline + 1;
      newline = text.indexOf('\n', line);
    }
    int end = newline < 0 ? text.length() : newline;
    while (end > from && text.charAt(end - 1) <= ' ') {
      end--;
    }
    return end;
  }

  private List<Found> merged() {
    found.sort(Comparator.comparingInt(Found::start));
    List<Found> merged = new ArrayList<>();
    for (Found next : found) {
      if (merged.isEmpty() || merged.getLast().end() < next.start()) {
        merged.add(next);
      } else {
        Found last = merged.removeLast();
        merged.add(
            new Found(
                last.start(), Math.max(last.end(), next.end()), last.likely() || next.likely()));
      }
    }
    return merged;
  }

  private static boolean isSlurmKey(String lower) {
    for (String key : SLURM_KEYS) {
      if (Math.abs(key.length() - lower.length()) <= 2 && within(2, key, 0, lower, 0)) {
        return true;
      }
    }
    return false;
  }

  /** Whether so many letters added, dropped or changed turn the rest of one into the other. */
  private static boolean within(int slips, String a, int i, String b, int j) {
    if (i == a.length() || j == b.length()) {
      return a.length() - i + b.length() - j <= slips;
    }
    if (a.charAt(i) == b.charAt(j)) {
      return within(slips, a, i + 1, b, j + 1);
    }
    return slips > 0
        && (within(slips - 1, a, i + 1, b, j + 1)
            || within(slips - 1, a, i + 1, b, j)
            || within(slips - 1, a, i, b, j + 1));
  }
}
