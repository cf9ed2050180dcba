package dev.slurmloom.report;

import dev.slurmloom.change.live.LiveComparison;
import dev.slurmloom.change.live.LiveDifference;
import dev.slurmloom.syntax.Json;
import java.util.List;

/** {@code diff DESIGN LISTING...}. Scripts depend on the JSON's names: only add to them. */
public final class LiveReport {
  record Result(
      int schemaVersion,
      boolean agrees,
      List<String> changes,
      List<LiveDifference> differences,
      List<String> compared,
      List<String> notCompared,
      List<String> cutShort) {}

  private LiveReport() {}

  public static String text(LiveComparison live) {
    return live.summary()
        + "\n"
        + list("", messages(live))
        + list("\nCut short\n", live.cutShort())
        + list("\nNot compared\n", live.notCompared());
  }

  public static String markdown(LiveComparison live) {
    return Markdown.text(live.summary())
        + "\n\n"
        + Markdown.list("Differences", "-", messages(live))
        + Markdown.list("Cut short", "-", live.cutShort())
        + Markdown.list("Not compared", "-", live.notCompared());
  }

  public static String json(LiveComparison live) {
    return Json.write(
        new Result(
            1,
            live.agrees(),
            messages(live),
            live.differences(),
            live.compared(),
            live.notCompared(),
            live.cutShort()));
  }

  private static List<String> messages(LiveComparison live) {
    return live.differences().stream().map(LiveDifference::message).toList();
  }

  private static String list(String title, List<String> lines) {
    return lines.isEmpty() ? "" : title + Terminal.lines("  ", lines);
  }
}
