package dev.slurmloom.cli;

import dev.slurmloom.release.Spelling;
import dev.slurmloom.report.RulesPage;
import dev.slurmloom.report.RulesText;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.syntax.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Lists the rules, or explains one.")
final class ExplainCommand extends Subcommand {

  @Parameters(
      paramLabel = "RULE",
      arity = "0..1",
      description = "A rule's id, such as unplaced-nodes.")
  private @Nullable String id;

  @Option(names = "--markdown", description = "Prints Markdown, as in the manual's page of rules.")
  private boolean markdown;

  /** Throws {@link InputException} for an unknown id. */
  static Rule rule(String id) {
    return Rules.byId(id)
        .orElseThrow(
            () ->
                new InputException(
                    "there is no rule '"
                        + id
                        + "'"
                        + Spelling.nearest(id, Rules.all().stream().map(Rule::id).toList())
                            .map(near -> "; did you mean " + near + "?")
                            .orElse(".")
                        + " 'slurmloom explain' lists them all."));
  }

  @Override
  public Integer call() {
    Terminal terminal = Terminal.ofStandardOutput();
    String text;
    if (id == null) {
      text = markdown ? RulesPage.all() : RulesText.list(terminal);
    } else {
      Rule.Description rule = rule(id).description();
      text = markdown ? RulesPage.section(rule) : RulesText.explanation(rule, terminal);
    }
    print(text);
    return ExitStatus.FINE;
  }
}
