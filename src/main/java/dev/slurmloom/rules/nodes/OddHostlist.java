package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class OddHostlist implements Rule {
  private static final Pattern OPEN_RANGE = Pattern.compile("[\\[,](\\d+-)(?=[,\\]])");

  private static final Pattern BRACKETS = Pattern.compile("\\[[\\d,-]*+]");

  @Override
  public Description description() {
    return new Description(
        "odd-hostlist",
        Severity.WARNING,
        "A host list loads, but hardly as meant",
        """
        A range with no end, as in n[1-], stands for its first number alone. A ] with no [ before it becomes \
        part of one name. Slurm says nothing of either.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (WrittenHostlist written : WrittenHostlist.suspect(subject)) {
      if (written.list().error() == null) {
        openRange(written.list()).or(() -> strayBracket(written.list())).ifPresent(findings);
      }
    }
  }

  private Optional<Finding> openRange(NameList list) {
    String text = list.pair().value();
    Matcher open = OPEN_RANGE.matcher(text);
    while (open.find()) {
      if (text.lastIndexOf('[', open.start()) > text.lastIndexOf(']', open.start())) {
        return Optional.of(
            finding(
                    "The range " + open.group(1) + " has no end",
                    "Slurm takes its first number alone, and logs nothing.")
                .at(list.span(open.start(1), open.end(1))));
      }
    }
    return Optional.empty();
  }

  /** Elsewhere such a name is reported as undefined. */
  private Optional<Finding> strayBracket(NameList list) {
    return list.pair().is("NodeName")
            && BRACKETS.matcher(list.pair().value()).replaceAll("").contains("]")
        ? list.names().stream()
            .filter(name -> name.indexOf(']') >= 0)
            .findFirst()
            .map(
                name ->
                    finding(
                            Words.brief(name) + " has a ] with no [ before it",
                            "Slurm defines one node of exactly that name, and logs nothing.")
                        .at(list.spanOf(name)))
        : Optional.empty();
  }
}
