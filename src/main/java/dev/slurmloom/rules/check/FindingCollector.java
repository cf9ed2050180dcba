package dev.slurmloom.rules.check;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The findings of one check. A rule that finds thousands is cut short, and says so. */
public final class FindingCollector implements Consumer<Finding> {
  public static final int MOST_ALIKE = 1000;

  private record Kind(String rule, Severity severity) {}

  private final List<Finding> found = new ArrayList<>();
  private final Map<Kind, Integer> counts = new HashMap<>();

  @Override
  public void accept(Finding finding) {
    int count = counts.merge(new Kind(finding.rule(), finding.severity()), 1, Integer::sum);
    if (count <= MOST_ALIKE) {
      found.add(finding);
    } else if (count == MOST_ALIKE + 1) {
      String message =
          "More of this kind follow; only the first " + Words.number(MOST_ALIKE) + " are listed";
      found.add(
          new Finding(
              finding.rule(),
              finding.severity(),
              message,
              finding.consequence(),
              finding.span(),
              FindingTarget.NOTHING,
              List.of()));
    }
  }

  List<Finding> findings() {
    return Collections.unmodifiableList(found);
  }
}
