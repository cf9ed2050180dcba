package dev.slurmloom.report;

import dev.slurmloom.rules.Rule;
import java.util.List;
import java.util.stream.Collectors;

/** What {@code explain} prints for people. */
public final class RulesText {
  private RulesText() {}

  public static String list(Terminal terminal) {
    List<Rule.Description> rules = RulesPage.sorted();
    int width = rules.stream().mapToInt(rule -> rule.id().length()).max().orElse(0) + 2;
    return rules.stream()
        .map(
            rule ->
                terminal.of(rule.severity(), padded(rule.severity().word(), 9))
                    + terminal.bold(padded(rule.id(), width))
                    + rule.summary()
                    + "\n")
        .collect(Collectors.joining());
  }

  public static String explanation(Rule.Description rule, Terminal terminal) {
    return terminal.bold(rule.id())
        + " ("
        + terminal.of(rule.severity(), rule.severity().word())
        + "): "
        + rule.summary()
        + "\n"
        + RulesPage.paragraphs(rule)
            .map(paragraph -> "\n" + Terminal.wrapped(paragraph, ""))
            .collect(Collectors.joining());
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length());
  }
}
