package dev.slurmloom.importing.listing;

import dev.slurmloom.importing.dump.OutputLines;
import dev.slurmloom.importing.dump.OutputLines.Line;
import dev.slurmloom.importing.tree.HostNameMatcher;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What one or more hosts printed, cut out of a file that may hold the output of many. The file says
 * whose it is as clush and pdsh do, as clush -b and dshbak do, or by a prompt.
 *
 * @param hosts empty if the file does not say
 */
public record HostOutput(List<String> hosts, List<Line> lines) {
  private static final Pattern PREFIXED = Pattern.compile("([A-Za-z\\d][\\w.-]*+):(?:\\s++(.*))?");
  private static final Pattern RULE = Pattern.compile("-{10,20}");
  private static final Pattern HEADER = Pattern.compile("([\\w.\\[\\],-]++)(?: \\(\\d++\\))?");
  private static final Pattern PROMPT =
      Pattern.compile(
          "(?:# )?(?:\\([\\w.-]++\\)"
              + " )?(?:\\[?[\\w.-]++@([\\w.-]++)[^$#>]*+|([\\w.-]++)(?:\\([\\w-]++\\))?)[$#>]"
              + " ?(?:.*?\\bssh (?:[\\w.-]++@)?(\\w[\\w.-]*+) )?(?:.*\\b)?(?:lldp|nvidia-smi).*");
  private static final Pattern COMPLAINT = Pattern.compile("(?:clush|pdsh@[\\w.-]++): .*");

  public static List<HostOutput> split(SourceText source) {
    List<Line> lines = new ArrayList<>();
    OutputLines.forEach(source, lines::add);
    List<Line> said =
        lines.stream()
            .filter(
                line -> !line.text().startsWith("#") && !COMPLAINT.matcher(line.text()).matches())
            .toList();
    return isPrefixed(said) ? byPrefix(said) : byHeaders(lines);
  }

  /** The first lines without any host's name before them, to tell what printed them. */
  public static Stream<String> opening(SourceText source) {
    return OutputLines.opening(source)
        .flatMap(
            line -> {
              Matcher prefixed = PREFIXED.matcher(line);
              return prefixed.matches() && prefixed.group(2) != null
                  ? Stream.of(line, prefixed.group(2))
                  : Stream.of(line);
            });
  }

  /**
   * Whether most lines start with "host:". Keys of lldpctl and nvidia-smi, which look so too, rule
   * that out.
   */
  private static boolean isPrefixed(List<Line> lines) {
    List<Line> data = lines.stream().filter(HostOutput::hasDigit).toList();
    return lines.stream().noneMatch(line -> line.text().matches("(?:Interface|ClusterUUID):.*"))
        && 4 * data.stream().filter(line -> PREFIXED.matcher(line.text()).matches()).count()
            > 3L * data.size();
  }

  /** A line without one, such as exit, says nothing of a port or a domain. */
  private static boolean hasDigit(Line line) {
    return line.text().chars().anyMatch(Character::isDigit);
  }

  private static List<HostOutput> byPrefix(List<Line> lines) {
    Map<String, HostOutput> outputs = new LinkedHashMap<>();
    for (Line line : lines) {
      if (!PREFIXED.matcher(line.text()).matches()) {
        if (hasDigit(line)) {
          throw line.unreadable("a host's name and a colon first, as on the other lines");
        }
        continue;
      }
      String[] parts = line.text().split(":", 2);
      outputs
          .computeIfAbsent(parts[0], host -> new HostOutput(List.of(host), new ArrayList<>()))
          .lines
          .add(new Line(parts[1].strip(), line.span()));
    }
    return List.copyOf(outputs.values());
  }

  private static List<HostOutput> byHeaders(List<Line> lines) {
    List<HostOutput> outputs =
        new ArrayList<>(List.of(new HostOutput(List.of(), new ArrayList<>())));
    ListingLimits limits = new ListingLimits();
    for (int at = 0; at < lines.size(); at++) {
      Line line = lines.get(at);
      Matcher prompt = PROMPT.matcher(line.text());
      Matcher header = HEADER.matcher(at + 2 < lines.size() ? lines.get(at + 1).text() : "");
      if (RULE.matcher(line.text()).matches()
          && header.matches()
          && RULE.matcher(lines.get(at + 2).text()).matches()) {
        outputs.add(
            new HostOutput(
                limits.addNames(PrintedFields.expand(header.group(1), line.span()), line.span()),
                new ArrayList<>()));
        at += 2;
      } else if (line.text().length() < 300 && prompt.matches()) {
        String host =
            Stream.of(prompt.group(3), prompt.group(1), prompt.group(2))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        outputs.add(new HostOutput(List.of(host), new ArrayList<>()));
      } else if (!line.text().startsWith("#")) {
        outputs.getLast().lines.add(line);
      }
    }
    return outputs.stream().filter(output -> !output.lines.isEmpty()).toList();
  }

  /**
   * Its hosts, or else the one that the user names, or else the one that the file is named for.
   *
   * @param note is told of a name that is taken from the file's
   */
  public List<String> hostsOr(String given, Consumer<String> note) {
    if (!hosts.isEmpty() || !given.isEmpty()) {
      return hosts.isEmpty() ? List.of(given) : hosts;
    }
    String path = lines.getFirst().span().file();
    String name =
        path.replaceFirst(".*[/\\\\]", "")
            .replaceFirst("(?i)\\.(?:txt|out|output|log|raw|json0?|xml|csv|kv|keyvalue|lldp)$", "");
    String host =
        name.replaceFirst(
            "(?i)^(?:lldp(?:ctl|cli)?|nvidia-smi|nvsmi)[-_.]|[-_.](?:lldp(?:ctl|cli)?|nvidia-smi|nvsmi)$",
            "");
    if (path.startsWith("/dev/") || path.startsWith("/proc/") || !HostNameMatcher.isValid(host)) {
      throw new InputException(
          path
              + ": does not say which device printed it. Name that with --device NAME, or gather"
              + " the output with clush.");
    }
    note.accept(host);
    return List.of(host);
  }

  /** What to tell the user of the names that were taken from files' names. */
  public static String namedByFiles(Collection<String> names) {
    return "The output does not say which device printed it, so the file's name is taken: "
        + Words.some(names)
        + ". For one file, --device NAME gives another.";
  }

  /** The lines as JSON. */
  public JsonNode json() {
    String text = lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    try {
      return Json.tree(SourceText.ofText("", text));
    } catch (InputException _) {
      // Only now is it worth putting each line where it was, for the message.
      return Json.tree(text());
    }
  }

  /** The lines as a text of their own, each on the line that it had in the file. */
  public SourceText text() {
    StringBuilder text = new StringBuilder();
    int number = 1;
    for (Line line : lines) {
      text.repeat('\n', line.span().line() - number).append(line.text());
      number = line.span().line();
    }
    return SourceText.ofText(lines.getFirst().span().file(), text.toString());
  }
}
