package dev.slurmloom.export;

import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SourceText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What hosts answered to sha256sum, as clush (with or without -b or -L), pdsh or dshbak printed it.
 */
public final class HostReport {
  /**
   * One host's part.
   *
   * @param hashes by the path that it printed
   * @param ran whether sha256sum ran there at all, if only to complain
   */
  record Answer(Map<String, String> hashes, boolean ran) {
    /** In place of the hash of a file that is there, but closed to whoever asked. */
    static final String DENIED = "denied";

    Answer and(Answer more) {
      Map<String, String> both = new HashMap<>(hashes);
      both.putAll(more.hashes);
      return new Answer(both, ran || more.ran);
    }
  }

  private static final Pattern RULE = Pattern.compile("-{10,}");
  private static final Pattern HEADING = Pattern.compile("(\\S+)(?: \\(\\d+\\))?");
  private static final Pattern PREFIXED = Pattern.compile("([^\\s:]+): ?(.*)");
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");
  private static final String COMPLAINT = "sha256sum: ";

  private static final Pattern DENIAL = Pattern.compile(COMPLAINT + "'?(.+?)'?: Permission denied");

  private final SourceText source;
  private final Map<String, Answer> answers = new HashMap<>();

  private HostReport(SourceText source) {
    this.source = source;
  }

  /** Throws {@link InputException} if no line of it is about a host. */
  public static HostReport read(SourceText source) {
    HostReport report = new HostReport(source);
    List<String> lines =
        COLOUR.matcher(source.text()).replaceAll("").lines().map(String::strip).toList();
    List<String> block = List.of();
    boolean understood = false;
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at);
      Matcher heading = HEADING.matcher(line);
      Matcher prefixed = PREFIXED.matcher(line);
      if (heading.matches() && isRule(lines, at - 1) && isRule(lines, at + 1)) {
        block = report.hosts(heading.group(1), at);
      } else if (line.startsWith("clush: ") || line.startsWith("pdsh@")) {
        understood = true;
      } else if (!block.isEmpty() && answer(line).ran()) {
        report.add(block, answer(line));
      } else if (prefixed.matches() && answer(prefixed.group(2)).ran()) {
        report.add(report.hosts(prefixed.group(1), at), answer(prefixed.group(2)));
      } else {
        understood |= line.contains("ssh: ");
      }
    }
    if (!understood && report.answers.isEmpty() && !source.raw().isBlank()) {
      throw new InputException(
          source.path()
              + ": no line is a host's name and its sha256sum output, as clush and pdsh print"
              + " them");
    }
    return report;
  }

  Map<String, Answer> answers() {
    return answers;
  }

  private static boolean isRule(List<String> lines, int at) {
    return at >= 0 && at < lines.size() && RULE.matcher(lines.get(at)).matches();
  }

  private static Answer answer(String line) {
    Matcher denied = DENIAL.matcher(line);
    if (denied.matches()) {
      return new Answer(Map.of(denied.group(1), Answer.DENIED), true);
    }
    return Sums.parse(line)
        .map(sum -> new Answer(Map.of(sum.path(), sum.sha256()), true))
        .orElseGet(() -> new Answer(Map.of(), line.startsWith(COMPLAINT)));
  }

  private void add(List<String> hosts, Answer answer) {
    hosts.forEach(host -> answers.merge(host, answer, Answer::and));
    if (answers.size() > Hostlist.MAX_NAMES) {
      throw new InputException(source.path() + ": names more hosts than the limit of 1,000,000");
    }
  }

  private List<String> hosts(String list, int line) {
    try {
      return Hostlist.expand(list);
    } catch (HostlistException e) {
      throw new InputException(source.path() + ":" + (line + 1) + ": " + e.getMessage(), e);
    }
  }
}
