package dev.slurmloom.report;

import dev.slurmloom.syntax.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Collectors;

/** A job tried on each member of a federation, since it never spans them. */
public record FederatedTrialReport(SequencedMap<String, TrialReport> byMember) {
  /** The first four are a lone cluster's fields, for the first member that runs the job. */
  record Result(
      int schemaVersion,
      String verdict,
      String reason,
      List<TrialReport.ShareEntry> allocation,
      String member,
      Map<String, TrialReport.Result> members) {}

  public String json() {
    Map<String, TrialReport.Result> results = new LinkedHashMap<>();
    byMember.forEach((member, report) -> results.put(member, report.result()));
    Map.Entry<String, TrialReport> best =
        byMember.entrySet().stream()
            .filter(each -> each.getValue().trial().outcome().runs())
            .findFirst()
            .orElseGet(byMember::firstEntry);
    TrialReport.Result result = best.getValue().result();
    return Json.write(
        new Result(
            result.schemaVersion(),
            result.verdict(),
            result.reason(),
            result.allocation(),
            best.getKey(),
            results));
  }

  public String text(Terminal terminal) {
    return byMember.entrySet().stream()
            .map(
                each ->
                    terminal.bold("In " + each.getKey() + ": ")
                        + each.getValue().text(terminal)
                        + "\n")
            .collect(Collectors.joining())
        + Terminal.wrapped(
            "A job never spans clusters. Submitted to a member that rejects it, it is not passed to"
                + " a sibling.",
            "");
  }
}
