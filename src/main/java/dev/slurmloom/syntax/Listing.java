package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * What a program printed or a spreadsheet saved, as clean text: decoded, and rid of what a
 * terminal's log or a mail adds. Lines keep their numbers. Slurm's own files are never read so.
 */
public final class Listing {
  /** Stands for bytes that are no character. No text holds it. */
  private static final String UNREADABLE = "\0";

  private static final Pattern ESCAPE =
      Pattern.compile(
          "\\e(?:\\[[0-?]*+[ -/]*+[@-~]|\\][^\\a\\e]*+(?:\\a|\\e\\\\)?|k[^\\e]*+\\e\\\\|["
              + " -/]*+[0-~])");
  private static final Pattern INVISIBLE = Pattern.compile("[\\a\\x0E\\x0F\\p{Cf}]");
  private static final Pattern BLANK = Pattern.compile("\\p{Zs}");
  private static final Pattern QUOTING = Pattern.compile("^(?: *+>)++ ?");

  /** A shell sends this as it shows its prompt, whatever the prompt looks like. */
  private static final String AWAITS_COMMAND = "\033[?2004h";

  private static final Pattern ASIDE =
      Pattern.compile(
          String.join(
              "|",
              "(?:\\([\\w.-]++\\) )?(?:\\[[\\w.-]++@[^]]++]|[\\w.-]++@[\\w.-]++[: ][^\\s$#%>]*+"
                  + " ?|[\\w.-]++:[~/][^\\s$#>]*+ ?)[$#%>](?: |$)",
              "PS [^>]++>|[$%❯](?: |$)|[\\w.-]++[$#](?: [a-z][^,;|\\t]*+| ?)$",
              "Script (?:started|done) on |=~=~=~",
              "\\s*+(?:```|~~~|\\{code[:}]|\\{noformat})"));

  /** A line without its end, and its number from 1. */
  public record Line(int number, String text) {}

  private final Reader in;
  private final String name;
  private final char[] buffer = new char[1 << 14];
  private int at;
  private int filled;
  private int number;

  private Listing(Reader in, String name) {
    this.in = in;
    this.name = name;
  }

  /**
   * The lines, read as they are asked for, without blank ones, prompts and code fences. The caller
   * closes the input. Bad bytes pass, since squeue cuts a job's name inside a character.
   */
  public static Stream<Line> skimLines(InputStream in, String name) {
    return new Listing(decoded(in, name), name)
        .all()
        .filter(line -> !line.text().isBlank() && !isAside(line.text()));
  }

  /**
   * A whole file, with prompts and code fences made {@code #} comments.
   *
   * @throws InputException if it is neither UTF-8 nor has a byte-order mark
   */
  public static SourceText read(SourceText file) {
    SourceText clean = skim(file);
    int unreadable = clean.raw().indexOf(UNREADABLE);
    if (unreadable >= 0) {
      throw new InputException(
          clean.span(unreadable, unreadable)
              + ": is not UTF-8 text. Save it as UTF-8; in Excel that is \"CSV UTF-8\".");
    }
    return clean;
  }

  /** As {@link #read}, but only fit for telling what a file is, as it lets bad bytes pass. */
  public static SourceText skim(SourceText file) {
    StringBuilder text = new StringBuilder();
    new Listing(decoded(new ByteArrayInputStream(file.bytes()), file.path()), file.path())
        .all()
        .forEach(
            line -> text.append(isAside(line.text()) ? "# " : "").append(line.text()).append('\n'));
    return SourceText.ofText(file.path(), text.toString());
  }

  /** Pasted text, without its prompts and code fences. */
  public static String clean(String pasted) {
    StringBuilder text = new StringBuilder();
    new Listing(new StringReader(pasted), "The pasted text")
        .all()
        .forEach(line -> text.append(isAside(line.text()) ? "" : line.text()).append('\n'));
    return text.toString();
  }

  /** Only decoded, for JSON, which may be one very long line. */
  public static Reader decoded(InputStream in, String name) {
    try {
      BOMInputStream marked =
          BOMInputStream.builder()
              .setInputStream(in)
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8,
                  ByteOrderMark.UTF_16LE,
                  ByteOrderMark.UTF_16BE,
                  ByteOrderMark.UTF_32LE,
                  ByteOrderMark.UTF_32BE)
              .get();
      return new InputStreamReader(
          marked,
          Charset.forName(Objects.requireNonNullElse(marked.getBOMCharsetName(), "UTF-8"))
              .newDecoder()
              .onMalformedInput(CodingErrorAction.REPLACE)
              .replaceWith(UNREADABLE));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  private Stream<Line> all() {
    return Stream.iterate(next(), Objects::nonNull, _ -> next());
  }

  private @Nullable Line next() {
    StringBuilder line = new StringBuilder();
    if (!hasMore()) {
      return null;
    }
    number++;
    while (hasMore()) {
      int start = at;
      while (at < filled && buffer[at] != '\n' && buffer[at] != '\r') {
        at++;
      }
      if (line.append(buffer, start, at - start).length() > Limits.LINE_BYTES) {
        throw new InputException(
            "%s:%d: the line is over the limit of %d MiB"
                .formatted(name, number, Limits.LINE_BYTES >> 20));
      }
      if (at < filled && (buffer[at++] == '\n' || endsAtReturn(line))) {
        break;
      }
    }
    return new Line(number, tidy(line.toString()));
  }

  /** A lone carriage return ends a line, unless a terminal used it to write over the line. */
  private boolean endsAtReturn(StringBuilder line) {
    while (hasMore() && buffer[at] == '\r') {
      at++;
    }
    if (!hasMore() || buffer[at] == '\n') {
      return false;
    }
    String before = line.toString();
    if (!before.isBlank() && !before.contains("\033") && !before.startsWith("--More--")) {
      return true;
    }
    line.setLength(0);
    line.append(before.contains(AWAITS_COMMAND) ? AWAITS_COMMAND : "");
    return false;
  }

  private boolean hasMore() {
    if (at == filled) {
      try {
        filled = Math.max(0, in.read(buffer));
        at = 0;
      } catch (IOException e) {
        throw unreadable(name, e);
      }
    }
    return at < filled;
  }

  private static String tidy(String line) {
    String text = line;
    if (!isPlain(text)) {
      text = withoutRubbedOut(ESCAPE.matcher(text).replaceAll(""));
      text = BLANK.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll(" ");
    }
    text = text.indexOf('>') < 0 ? text : QUOTING.matcher(text).replaceFirst("");
    return line.contains(AWAITS_COMMAND) ? "$ " + text : text;
  }

  private static boolean isPlain(String line) {
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c > '~' || (c < ' ' && c != '\t')) {
        return false;
      }
    }
    return true;
  }

  private static String withoutRubbedOut(String line) {
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) == '\b') {
        kept.setLength(Math.max(0, kept.length() - 1));
      } else {
        kept.append(line.charAt(i));
      }
    }
    return kept.toString();
  }

  private static boolean isAside(String line) {
    // A history has millions of lines that start with a job's id and a bar.
    int digits = 0;
    while (digits < line.length() && Character.isDigit(line.charAt(digits))) {
      digits++;
    }
    return !line.startsWith("|", digits) && ASIDE.matcher(line).lookingAt();
  }

  private static InputException unreadable(String name, IOException e) {
    return new InputException(name + ": cannot be read: " + e.getMessage(), e);
  }
}
