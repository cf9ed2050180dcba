package dev.slurmloom.analysis.job.request;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which lines of a job script sbatch reads, and which scripts it refuses. */
final class BatchScript {
  private static final Pattern DIRECTIVE = Pattern.compile("(?s)#(?:SBATCH|SLURM)(.*)");
  private static final Pattern ANY_DIRECTIVE =
      Pattern.compile("(?m)^[ \\t]*#(SBATCH|SLURM|PBS|BSUB)");
  private static final Pattern WORD =
      Pattern.compile("#.*|(?:[^\\s\"'\\\\#]++|\\\\.|\"[^\"]*+\"|'[^']*+'|[\"'\\\\])++");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'|\\\\(.)");

  /** sbatch gives up looking for #PBS and #BSUB after so many lines that are no comments. */
  private static final int MOST_LINES_BEFORE_PBS_OR_LSF = 100;

  private BatchScript() {}

  static boolean hasDirectives(String text) {
    return ANY_DIRECTIVE.matcher(text).find();
  }

  static Optional<String> fault(String script) {
    if (!script.startsWith("#!")) {
      return Optional.of("The script does not start with #! and the path of an interpreter.");
    }
    if (script.indexOf('\0') >= 0) {
      return Optional.of("The script holds a NUL byte.");
    }
    return script.contains("\r\n")
        ? Optional.of("The script has DOS line breaks; dos2unix removes them.")
        : Optional.empty();
  }

  /** Directives of LSF or PBS are read second, and so win over #SBATCH lines. */
  static void readDirectives(String script, boolean withPbs, SbatchOptionReader reader) {
    List<String> words = new ArrayList<>();
    boolean inHeader = true;
    for (String line : script.lines().toList()) {
      Matcher directive = DIRECTIVE.matcher(line);
      if (inHeader && directive.matches()) {
        if (hasOpenQuote(directive.group(1))) {
          reader.refuse("A quote is not closed in: " + line);
        }
        words.addAll(words(directive.group(1)));
      } else if (DIRECTIVE.matcher(line.strip()).matches()) {
        reader.skip(line.strip() + (inHeader ? " (it is indented)" : " (it follows a command)"));
      } else {
        inHeader &= line.isBlank() || line.strip().startsWith("#");
      }
    }
    reader.readDirectives(words);
    if (withPbs && !reader.has("ignore-pbs")) {
      List<String> lsf = directiveWords(script, "#BSUB");
      if (lsf.isEmpty()) {
        PbsAndLsfDirectives.readPbs(directiveWords(script, "#PBS"), reader);
      } else {
        PbsAndLsfDirectives.readLsf(lsf, reader);
      }
    }
  }

  private static List<String> directiveWords(String script, String mark) {
    List<String> words = new ArrayList<>();
    int commands = 0;
    for (String line : script.lines().toList()) {
      if (line.startsWith(mark)) {
        words.addAll(words(line.substring(mark.length())));
      } else if (!line.startsWith("#") && ++commands > MOST_LINES_BEFORE_PBS_OR_LSF) {
        break;
      }
    }
    return words;
  }

  private static boolean hasOpenQuote(String line) {
    return quotedWords(line).stream()
        .map(word -> QUOTED.matcher(word).replaceAll(""))
        .anyMatch(rest -> rest.contains("\"") || rest.contains("'"));
  }

  /** Up to the first # outside quotes, and without the quotes. */
  static List<String> words(String line) {
    return quotedWords(line).stream()
        .map(word -> QUOTED.matcher(word).replaceAll("$1$2$3"))
        .toList();
  }

  private static List<String> quotedWords(String line) {
    return WORD.matcher(line)
        .results()
        .map(MatchResult::group)
        .takeWhile(word -> !word.startsWith("#"))
        .toList();
  }
}
