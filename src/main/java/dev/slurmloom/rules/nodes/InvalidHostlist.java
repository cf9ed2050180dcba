package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.hostlist.HostlistException.Reason;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class InvalidHostlist implements Rule {
  private static final Pattern RANGE = Pattern.compile("(\\d+)-(\\d+)");

  @Override
  public Description description() {
    return new Description(
        "invalid-hostlist",
        Severity.FATAL,
        "A host list is malformed",
        """
        Brackets hold numbers and rising ranges, separated by commas, with at most 65536 numbers in a range. \
        Text after the last bracket, as in n[1-4]-ib, needs 23.11. One bad item spoils the whole list.

        That stops slurmctld on node, partition, switch, block and torus lines. In a node set or a ring it \
        loses the nodes and can crash slurmctld, which is an error. So is a bracket that is never closed \
        before 23.02, when it silently becomes one wrong name.

        The safe fix for text after a bracket spells the names out.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (WrittenHostlist written : WrittenHostlist.suspect(subject)) {
      HostlistException error = written.list().error();
      if (error != null) {
        Finding finding = report(subject, written, error);
        findings.accept(fix(written.list(), error).map(finding::withFix).orElse(finding));
      }
    }
  }

  private Finding report(Subject subject, WrittenHostlist written, HostlistException error) {
    NameList list = written.list();
    Pair pair = list.pair();
    String message =
        "%s is not a valid host list: %s".formatted(Words.brief(pair.value()), error.getMessage());
    Finding finding =
        isSwallowed(subject, written, error)
            ? finding(
                    message,
                    "Slurm "
                        + subject.release()
                        + " reads it as the one name "
                        + list.names().getLast()
                        + ", so the nodes that were meant are lost.")
                .withSeverity(
                    written.ifInvalid() == Severity.WARNING ? Severity.WARNING : Severity.ERROR)
            : finding(message, consequence(written)).withSeverity(written.ifInvalid());
    return finding.at(list.span(error.offset(), pair.value().length()));
  }

  /**
   * Whether Slurm starts despite the wrong name, as it does where names need not be defined or
   * counted.
   */
  private static boolean isSwallowed(
      Subject subject, WrittenHostlist written, HostlistException error) {
    return error.reason() == Reason.UNCLOSED_BRACKET
        && !written.list().names().isEmpty()
        && !written.list().pair().is("Switches")
        && subject.cluster().partitions().stream()
            .noneMatch(
                partition ->
                    partition
                        .attributes()
                        .pair("Nodes")
                        .equals(Optional.of(written.list().pair())));
  }

  private static String consequence(WrittenHostlist written) {
    return switch (written.ifInvalid()) {
      case FATAL -> "slurmctld stops with \"%s\".".formatted(written.logged());
      case ERROR ->
          "Slurm logs \"%s\" and drops the whole list; slurmctld may then crash."
              .formatted(written.logged());
      case WARNING, INFO ->
          "Nothing uses this list yet. Once something does, Slurm refuses it with \"%s\"."
              .formatted(written.logged());
    };
  }

  private static Optional<Fix> fix(NameList list, HostlistException error) {
    Pair pair = list.pair();
    String text = pair.value();
    Matcher range = RANGE.matcher(text).region(error.offset(), text.length());
    if (error.reason() == Reason.REVERSED_RANGE && range.lookingAt()) {
      String rising = range.group(2) + "-" + range.group(1);
      String mended = text.substring(0, range.start()) + rising + text.substring(range.end());
      return Optional.of(
          Fix.unsafe(HostlistFixes.rewrite("Change to " + rising, List.of(pair), _ -> mended)));
    }
    return error.reason() == Reason.SUFFIX
        ? Optional.of(
            Fix.safe(
                HostlistFixes.rewrite(
                    "Spell the names out", List.of(pair), _ -> Hostlist.foldInOrder(list.names()))))
        : Optional.empty();
  }
}
