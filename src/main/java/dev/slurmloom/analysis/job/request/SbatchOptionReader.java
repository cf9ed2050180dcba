package dev.slurmloom.analysis.job.request;

import dev.slurmloom.analysis.job.request.ParsedJob.UnknownOption;
import dev.slurmloom.analysis.job.request.SbatchOption.Argument;
import dev.slurmloom.analysis.job.request.SbatchOption.Command;
import dev.slurmloom.release.Spelling;
import dev.slurmloom.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads one command's options, and sorts them by what they do. A later value wins. */
final class SbatchOptionReader {
  private static final Set<String> COMPONENT_MARKS = Set.of(":", "hetjob", "packjob");

  private final Command tool;
  private final Set<SbatchOption> used = new LinkedHashSet<>();
  private final List<String> refusals = new ArrayList<>();
  private final List<UnknownOption> unknown = new ArrayList<>();
  private final List<String> unmodelled = new ArrayList<>();
  private final List<String> assumptions = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();
  private final List<String> irrelevant = new ArrayList<>();
  private JobRequest request = JobRequest.EMPTY;
  private List<String> command = List.of();
  private boolean inLaterComponent;

  SbatchOptionReader(Command tool) {
    this.tool = tool;
  }

  /** Options, and perhaps a script or a program after them. */
  SbatchOptionReader readCommandLine(List<String> words) {
    Deque<String> rest = new ArrayDeque<>(words);
    readOptions(rest);
    command = List.copyOf(rest);
    if (rest.stream().skip(1).anyMatch(word -> word.startsWith("-"))) {
      skip(String.join(" ", rest) + " (a command and its own arguments)");
    }
    return this;
  }

  /** The words of all of a script's directives, since a value may stand on the next one. */
  void readDirectives(List<String> words) {
    Deque<String> rest = new ArrayDeque<>(words);
    readOptions(rest);
    if (!rest.isEmpty() && unknown.isEmpty()) {
      throw new BadJobOption("\"" + rest.getFirst() + "\" on an #SBATCH line is not an option.");
    }
  }

  boolean has(String name) {
    return used.stream().anyMatch(option -> option.name().equals(name));
  }

  JobRequest request() {
    return request;
  }

  void refuse(String reason) {
    refusals.add(reason);
  }

  void assume(String assumption) {
    assumptions.add(assumption);
  }

  void skip(String what) {
    skipped.add(what);
  }

  ParsedJob result() {
    if (has("quiet") && has("verbose")) {
      refuse("--quiet and --verbose cannot both be given.");
    }
    if (has("wrap") && !command.isEmpty() && unknown.isEmpty()) {
      refuse("--wrap cannot be given with a script.");
    }
    if (has("begin") && request.has(JobOption.DEADLINE)) {
      unmodelled.add("--begin together with --deadline");
    }
    return new ParsedJob(
        request,
        List.copyOf(used),
        List.copyOf(refusals),
        List.copyOf(unknown),
        List.copyOf(unmodelled),
        List.copyOf(assumptions),
        List.copyOf(skipped),
        List.copyOf(irrelevant),
        command);
  }

  private void readOptions(Deque<String> rest) {
    while (!rest.isEmpty() && rest.getFirst().matches("(?s)-.+")) {
      String word = rest.removeFirst();
      if (word.equals("--")) {
        return;
      } else if (word.startsWith("--")) {
        readLong(word, rest);
      } else {
        readLetters(word.substring(1), rest);
      }
    }
    if (rest.stream().anyMatch(COMPONENT_MARKS::contains)) {
      if (!inLaterComponent) {
        unmodelled.add("the later components of a heterogeneous job");
      }
      inLaterComponent = true;
      rest.clear();
    }
  }

  private void readLong(String word, Deque<String> rest) {
    String[] parts = word.substring(2).split("=", 2);
    List<SbatchOption> matching = SbatchOption.matching(tool, parts[0]);
    if (matching.isEmpty()) {
      unknown.add(new UnknownOption(word, noSuchOption(parts[0])));
    } else if (matching.size() > 1) {
      List<String> names = matching.stream().map(option -> "--" + option.name()).toList();
      refuse("--" + parts[0] + " could be " + Words.brief(String.join(", ", names)) + ".");
    } else if (parts.length > 1 && matching.getFirst().argument() == Argument.NONE) {
      refuse("--" + matching.getFirst().name() + " takes no value.");
    } else {
      take(matching.getFirst(), parts.length > 1 ? parts[1] : argument(matching.getFirst(), rest));
    }
  }

  private String noSuchOption(String name) {
    Optional<String> otherCommand =
        Arrays.stream(Command.values())
            .filter(other -> SbatchOption.of(other).stream().anyMatch(o -> o.name().equals(name)))
            .findFirst()
            .map(other -> " It belongs to " + other.word() + ".");
    List<String> names = SbatchOption.of(tool).stream().map(SbatchOption::name).toList();
    return tool.word()
        + " has no option --"
        + Words.brief(name)
        + "."
        + otherCommand
            .or(() -> Spelling.nearest(name, names).map(near -> " Did you mean --" + near + "?"))
            .orElse("");
  }

  private void readLetters(String letters, Deque<String> rest) {
    for (int i = 0; i < letters.length(); i++) {
      String letter = letters.substring(i, i + 1);
      SbatchOption option = SbatchOption.ofLetter(tool, letter).orElse(null);
      if (option == null) {
        refuse(tool.word() + " has no option -" + letter + ".");
        return;
      }
      if (option.argument() != Argument.NONE) {
        take(option, i + 1 < letters.length() ? letters.substring(i + 1) : argument(option, rest));
        return;
      }
      take(option, "");
    }
  }

  private static String argument(SbatchOption option, Deque<String> rest) {
    if (option.argument() != Argument.REQUIRED) {
      return "";
    }
    if (rest.isEmpty()) {
      throw new BadJobOption("--" + option.name() + " needs a value.");
    }
    return rest.removeFirst();
  }

  void take(String name, String value) {
    take(SbatchOption.matching(tool, name).getFirst(), value);
  }

  private void take(SbatchOption option, String value) {
    used.add(option);
    JobOption modelled = JobOption.named(option.name()).orElse(null);
    if (modelled != null) {
      request =
          value.isEmpty() && modelled.isClearedByEmptyValue()
              ? request.without(modelled)
              : request.with(modelled, value);
      return;
    }
    option.check(value);
    String written = "--" + option.name() + (value.isEmpty() ? "" : "=" + value);
    switch (option.effectWith(value)) {
      case RESOURCES -> unmodelled.add(written);
      case SUBMITTER -> assume(written + " is open to whoever submits the job, and limits nothing");
      case START -> assume(written + " no longer holds the job back");
      case NONE -> irrelevant.add(written);
    }
  }
}
