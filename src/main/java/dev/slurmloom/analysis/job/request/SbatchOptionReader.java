package dev.slurmloom.analysis.job.request;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Sorts options into those that are modelled and those that are only named. A later value wins. */
final class SbatchOptionReader {
  private static final Set<String> COMMANDS = Set.of("sbatch", "srun", "salloc");
  private static final Set<String> COMPONENT_MARKS = Set.of(":", "hetjob", "packjob");

  private final List<String> unmodelled = new ArrayList<>();
  private final List<String> irrelevant = new ArrayList<>();
  private JobRequest request = JobRequest.EMPTY;
  private List<String> command = List.of();
  private boolean inLaterComponent;

  SbatchOptionReader read(List<String> words) {
    inLaterComponent = false;
    Deque<String> rest = new ArrayDeque<>(words);
    if (!rest.isEmpty() && COMMANDS.contains(rest.getFirst())) {
      rest.removeFirst();
    }
    readOptions(rest);
    command = List.copyOf(rest);
    return this;
  }

  void readDirective(List<String> words) {
    Deque<String> rest = new ArrayDeque<>(inLaterComponent ? List.of() : words);
    readOptions(rest);
    if (!rest.isEmpty()) {
      throw new BadJobOption("\"" + rest.getFirst() + "\" on an #SBATCH line is not an option.");
    }
  }

  void leaveOut(String what) {
    unmodelled.add(what);
  }

  ParsedJob result() {
    return new ParsedJob(request, List.copyOf(unmodelled), List.copyOf(irrelevant), command);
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
      leaveOut("the later components of a heterogeneous job");
      inLaterComponent = true;
      rest.clear();
    } else if (rest.stream().skip(1).anyMatch(word -> word.startsWith("-"))) {
      leaveOut(String.join(" ", rest) + " (a command and its own arguments)");
    }
  }

  private void readLong(String word, Deque<String> rest) {
    String[] parts = word.substring(2).split("=", 2);
    SbatchOption.ofLong(parts[0])
        .ifPresentOrElse(
            name -> take(name, parts.length > 1 ? parts[1] : argument(name, rest)),
            () -> leaveOut(word));
  }

  private void readLetters(String letters, Deque<String> rest) {
    for (int i = 0; i < letters.length(); i++) {
      SbatchOption name = SbatchOption.ofLetter(letters.substring(i, i + 1)).orElse(null);
      if (name == null) {
        leaveOut("-" + letters.substring(i));
        return;
      }
      if (name.argument() != SbatchOption.Argument.NONE) {
        take(name, i + 1 < letters.length() ? letters.substring(i + 1) : argument(name, rest));
        return;
      }
      take(name, "");
    }
  }

  private static String argument(SbatchOption name, Deque<String> rest) {
    if (name.argument() != SbatchOption.Argument.REQUIRED) {
      return "";
    }
    if (rest.isEmpty()) {
      throw new BadJobOption("--" + name.name() + " needs a value.");
    }
    return rest.removeFirst();
  }

  private void take(SbatchOption name, String value) {
    String written = "--" + name.name() + (value.isEmpty() ? "" : "=" + value);
    JobOption.named(name.name())
        .ifPresentOrElse(
            option -> request = request.with(option, value),
            () -> (name.bearing() ? unmodelled : irrelevant).add(written));
  }
}
