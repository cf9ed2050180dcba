package dev.slurmloom.analysis.job.request;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A request as a user wrote it.
 *
 * @param unmodelled the options that could change the answer, and are left out of it
 * @param irrelevant those that cannot change it
 * @param command the words after the options
 */
public record ParsedJob(
    JobRequest request, List<String> unmodelled, List<String> irrelevant, List<String> command) {
  private static final String DIRECTIVE = "#SBATCH";
  private static final Pattern WORD =
      Pattern.compile("(?:[^\\s\"'\\\\]++|\\\\.|\"[^\"]*+\"|'[^']*+'|[\"'\\\\])++");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\\\(.)");

  /**
   * Reads options as the shell hands them over, with or without the command's name before them.
   *
   * @throws BadJobOption if a value is missing or malformed
   */
  public static ParsedJob ofWords(List<String> words) {
    return new SbatchOptionReader().read(words).result();
  }

  /** Reads a script's #SBATCH lines or, if there are none, a command line. */
  public static ParsedJob parse(String text) {
    return text.lines().anyMatch(line -> line.strip().startsWith(DIRECTIVE))
        ? ofScript(text, List.of())
        : ofWords(text.replace("\\\n", " ").lines().flatMap(line -> split(line).stream()).toList());
  }

  /** Reads a script's #SBATCH lines, over which the command line's options win. */
  public static ParsedJob ofScript(String script, List<String> commandLine) {
    SbatchOptionReader reader = new SbatchOptionReader();
    boolean inHeader = true;
    for (String line : script.lines().toList()) {
      if (inHeader && line.startsWith(DIRECTIVE)) {
        reader.readDirective(split(line.substring(DIRECTIVE.length())));
      } else if (line.strip().startsWith(DIRECTIVE)) {
        reader.leaveOut(
            line.strip()
                + " (sbatch skips it too: it "
                + (inHeader ? "is indented)" : "follows a command)"));
      } else {
        inHeader &= line.isBlank() || line.strip().startsWith("#");
      }
    }
    return reader.read(commandLine).result();
  }

  private static List<String> split(String line) {
    return WORD.matcher(line)
        .results()
        .map(MatchResult::group)
        .takeWhile(word -> !word.startsWith("#"))
        .map(word -> QUOTED.matcher(word).replaceAll("$1$2$3"))
        .toList();
  }

  /** Whether it has words, but no option or #SBATCH line among them. */
  public boolean isOnlyACommand() {
    return !command().isEmpty()
        && request().options().isEmpty()
        && unmodelled().isEmpty()
        && irrelevant().isEmpty();
  }
}
