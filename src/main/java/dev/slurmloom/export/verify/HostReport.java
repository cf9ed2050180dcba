package dev.slurmloom.export.verify;

import dev.slurmloom.export.manifest.HashList;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.text.SourceText;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What hosts answered to sha256sum, as clush (with or without -b or -L), pdsh or dshbak printed it.
 */
public final class HostReport {
  /**
   * One host's part, or that of all the hosts under one heading.
   *
   * @param hashes by the path that it printed; and under {@code daemon NAME}, what systemctl said
   */
  record Answer(Map<String, String> hashes) {
    /** In place of the hash of a file that is there, but closed to whoever asked. */
    static final String DENIED = "denied";

    boolean isRunning(String daemon) {
      return "active".equals(hashes.get("daemon " + daemon));
    }

    /** False too if the report does not say. */
    boolean isStopped(String daemon) {
      return hashes.containsKey("daemon " + daemon) && !isRunning(daemon);
    }
  }

  private static final Pattern RULE = Pattern.compile("-{10,}");
  private static final Pattern HEADING = Pattern.compile("(\\S+)(?: \\(\\d+\\))?");
  private static final Pattern PREFIXED = Pattern.compile("([^\\s:]+): ?(.*)");
  private static final String COMPLAINT = "sha256sum: ";

  private static final Pattern DAEMON = Pattern.compile("(daemon slurm\\w+) (\\w+)");
  private static final Pattern DENIAL = Pattern.compile(COMPLAINT + "'?(.+?)'?: Permission denied");

  private final SourceText source;
  private final Map<String, Answer> answers = new HashMap<>();
  private final Map<String, Answer> byHostList = new LinkedHashMap<>();

  private long named;

  private HostReport(SourceText source) {
    this.source = source;
  }

  /** Throws {@link InputException} if no line of it is about a host. */
  public static HostReport read(SourceText source) {
    HostReport report = new HostReport(source);
    List<String> lines = Listing.read(source).text().lines().map(String::strip).toList();
    String block = "";
    boolean understood = false;
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at);
      Matcher heading = HEADING.matcher(line);
      Matcher prefixed = PREFIXED.matcher(line);
      if (heading.matches() && isRule(lines, at - 1) && isRule(lines, at + 1)) {
        block = heading.group(1);
        report.hosts(block, at);
      } else if (line.startsWith("clush: ") || line.startsWith("pdsh@")) {
        understood = true;
      } else if (!block.isEmpty() && hashes(line).isPresent()) {
        report.add(block, at, hashes(line).get());
      } else if (prefixed.matches() && hashes(prefixed.group(2)).isPresent()) {
        report.add(prefixed.group(1), at, hashes(prefixed.group(2)).get());
      } else {
        understood |= line.contains("ssh: ");
      }
    }
    report.dealToHosts();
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

  /** What a line tells, if the report's command wrote it, be it only to complain. */
  private static Optional<Map<String, String>> hashes(String line) {
    Matcher daemon = DAEMON.matcher(line);
    if (daemon.matches()) {
      return Optional.of(Map.of(daemon.group(1), daemon.group(2)));
    }
    Matcher denied = DENIAL.matcher(line);
    if (denied.matches()) {
      return Optional.of(Map.of(denied.group(1), Answer.DENIED));
    }
    return HashList.parse(line)
        .map(sum -> Map.of(sum.path(), sum.sha256()))
        .or(() -> line.startsWith(COMPLAINT) ? Optional.of(Map.of()) : Optional.empty());
  }

  private void add(String hostList, int line, Map<String, String> hashes) {
    if (!byHostList.containsKey(hostList)) {
      named += hosts(hostList, line).size();
      if (named > Hostlist.MAX_NAMES) {
        throw new InputException(source.path() + ": names more hosts than the limit of 1,000,000");
      }
    }
    byHostList.computeIfAbsent(hostList, _ -> new Answer(new HashMap<>())).hashes().putAll(hashes);
  }

  /** Hosts that answered together share one answer, so that a large report stays small. */
  private void dealToHosts() {
    byHostList.forEach(
        (hostList, answer) -> {
          IdentityHashMap<Answer, Answer> joined = new IdentityHashMap<>();
          for (String host : Hostlist.expand(hostList)) {
            answers.merge(
                host,
                answer,
                (earlier, _) -> joined.computeIfAbsent(earlier, _ -> both(earlier, answer)));
          }
        });
  }

  private static Answer both(Answer earlier, Answer later) {
    Map<String, String> hashes = new HashMap<>(earlier.hashes());
    hashes.putAll(later.hashes());
    return new Answer(hashes);
  }

  private List<String> hosts(String list, int line) {
    try {
      return Hostlist.expand(list);
    } catch (HostlistException e) {
      throw new InputException(source.path() + ":" + (line + 1) + ": " + e.getMessage(), e);
    }
  }
}
