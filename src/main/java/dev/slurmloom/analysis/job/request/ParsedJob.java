package dev.slurmloom.analysis.job.request;

import dev.slurmloom.analysis.job.request.SbatchOption.Command;
import dev.slurmloom.release.Release;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A command line or job script, as sbatch reads it.
 *
 * @param used every option that was given and that some release knows
 * @param refusals why sbatch would not submit it, in sentences
 * @param unmodelled the options that could change the answer, and are left out of it
 * @param assumptions what must hold and cannot be known from files, each a clause
 * @param skipped what looks like options of the job, but is not read as such
 * @param irrelevant the options that cannot change the answer
 * @param command the words after the options
 */
public record ParsedJob(
    JobRequest request,
    List<SbatchOption> used,
    List<String> refusals,
    List<UnknownOption> unknown,
    List<String> unmodelled,
    List<String> assumptions,
    List<String> skipped,
    List<String> irrelevant,
    List<String> command) {

  /** A long option that Slurm lacks: a slip, unless a SPANK plugin adds it. */
  public record UnknownOption(String written, String refusal) {}

  /**
   * Reads options as the shell hands them over. They are sbatch's, unless the first word names
   * another command, or a program follows options that only srun has.
   *
   * @throws BadJobOption if a value is missing or malformed
   */
  public static ParsedJob ofWords(List<String> words) {
    Optional<Command> named = commandNamed(words);
    if (named.isPresent()) {
      return read(named.get(), options(words));
    }
    ParsedJob batch = read(Command.SBATCH, words);
    if (batch.isRecognised()) {
      return batch;
    }
    ParsedJob step = read(Command.SRUN, words);
    return step.isRecognised() && !step.command.isEmpty() ? step : batch;
  }

  /** Reads pasted text: a script, some of its directives, or a command line. */
  public static ParsedJob parse(String text) {
    if (text.startsWith("#!")) {
      return ofScript(text, List.of());
    }
    if (!BatchScript.hasDirectives(text)) {
      return ofWords(
          text.replace("\\\n", " ")
              .lines()
              .flatMap(line -> BatchScript.words(line).stream())
              .toList());
    }
    SbatchOptionReader reader = new SbatchOptionReader(Command.SBATCH);
    reader.assume("these lines stand in a script that starts with #!");
    BatchScript.readDirectives(text, true, reader);
    return reader.result();
  }

  /** Reads a whole script, over whose directives the command line's options win. */
  public static ParsedJob ofScript(String script, List<String> commandLine) {
    if (commandNamed(commandLine).filter(named -> named != Command.SBATCH).isPresent()) {
      return ofWords(commandLine);
    }
    boolean withPbs =
        !new SbatchOptionReader(Command.SBATCH)
            .readCommandLine(options(commandLine))
            .has("ignore-pbs");
    SbatchOptionReader reader = new SbatchOptionReader(Command.SBATCH);
    BatchScript.fault(script).ifPresent(reader::refuse);
    BatchScript.readDirectives(script, withPbs, reader);
    return reader.readCommandLine(options(commandLine)).result();
  }

  private static ParsedJob read(Command command, List<String> words) {
    return new SbatchOptionReader(command).readCommandLine(words).result();
  }

  private static Optional<Command> commandNamed(List<String> words) {
    return Arrays.stream(Command.values())
        .filter(command -> words.indexOf(command.word()) == 0)
        .findFirst();
  }

  private static List<String> options(List<String> words) {
    return commandNamed(words).isPresent() ? words.subList(1, words.size()) : words;
  }

  private boolean isRecognised() {
    return refusals.isEmpty() && unknown.isEmpty();
  }

  /** Whether there are words, but none that looks like an option. */
  public boolean isOnlyACommand() {
    return !command.isEmpty()
        && used.isEmpty()
        && isRecognised()
        && skipped.isEmpty()
        && unmodelled.isEmpty();
  }

  /** Why a release's sbatch would not submit it, whatever plugins it has. */
  public Optional<String> refusalOn(Release release) {
    return refusals.stream()
        .findFirst()
        .or(
            () ->
                used.stream()
                    .filter(option -> !release.atLeast(option.since()))
                    .map(option -> "--" + option.name() + " needs Slurm " + option.since() + ".")
                    .findFirst());
  }
}
