package dev.slurmloom.report;

import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.check.Rules;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The manual's page of rules, made from the rules themselves. */
public final class RulesPage {
  private RulesPage() {}

  static List<Rule.Description> sorted() {
    return Rules.all().stream()
        .map(Rule::description)
        .sorted(
            Comparator.comparing(Rule.Description::severity).thenComparing(Rule.Description::id))
        .toList();
  }

  static Stream<String> paragraphs(Rule.Description rule) {
    return Arrays.stream(rule.explanation().strip().split("\n\\s*\n"));
  }

  public static String all() {
    StringBuilder page =
        new StringBuilder(
            """
            # Rules

            This page is the output of `slurmloom explain --markdown`. [Checks](checks.md) says what the severities
            mean, how to accept a finding, and what is not checked.

            | Rule | Usual severity | Finds |
            |---|---|---|
            """);
    for (Rule.Description rule : sorted()) {
      page.append(
          "| [%s](#%1$s) | %s | %s |\n"
              .formatted(rule.id(), rule.severity().word(), escaped(rule.summary())));
    }
    sorted().forEach(rule -> page.append('\n').append(section(rule)));
    return page.toString();
  }

  public static String section(Rule.Description rule) {
    return "## "
        + rule.id()
        + "\n\n*"
        + rule.severity().word()
        + "*: "
        + escaped(rule.summary())
        + ".\n"
        + paragraphs(rule)
            .map(paragraph -> "\n" + Terminal.wrapped(escaped(paragraph), ""))
            .collect(Collectors.joining());
  }

  private static String escaped(String text) {
    return text.replaceAll("[\\\\*<|#]", "\\\\$0");
  }
}
