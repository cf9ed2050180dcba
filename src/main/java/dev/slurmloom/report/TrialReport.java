package dev.slurmloom.report;

import dev.slurmloom.analysis.job.JobTrial;
import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What {@code try} prints. Scripts depend on the JSON names: add to them, never change them. */
public record TrialReport(JobTrial trial, NodeTable nodes) {
  record Result(
      int schemaVersion,
      String verdict,
      String reason,
      List<ShareEntry> allocation,
      String partition,
      List<String> nearest,
      List<String> notes,
      List<String> unmodelled,
      List<String> irrelevant) {}

  record ShareEntry(String nodes, int cpus, long memoryMiB) {}

  public String json() {
    return Json.write(result());
  }

  Result result() {
    JobOutcome outcome = trial.outcome();
    return new Result(
        1,
        outcome.verdict().id(),
        outcome.reason(),
        outcome.allocation().stream()
            .map(share -> new ShareEntry(nodes.fold(share.nodes()), share.cpus(), share.memory()))
            .toList(),
        outcome.partition(),
        trial.nearest().stream().map(JobRequest::toString).toList(),
        outcome.notes(),
        trial.text().unmodelled(),
        trial.text().irrelevant());
  }

  public String text(Terminal terminal) {
    JobOutcome outcome = trial.outcome();
    String verdict = outcome.verdict().label();
    List<String> parts = new ArrayList<>();
    parts.add(
        (outcome.runs() ? terminal.green(verdict) : terminal.red(verdict))
            + "\n"
            + Terminal.wrapped(outcome.reason(), ""));
    if (outcome.runs()) {
      parts.add(allocation());
    } else if (!trial.nearest().isEmpty()) {
      parts.add(
          "Nearest that would run:\n"
              + trial.nearest().stream()
                  .map(request -> "  " + terminal.bold(request.label()) + "\n")
                  .collect(Collectors.joining()));
    }
    List<String> remarks = new ArrayList<>(outcome.notes());
    trial.unmodelled().ifPresent(remarks::add);
    trial.irrelevant().ifPresent(remarks::add);
    if (outcome.runs()) {
      remarks.add(IdleCluster.CAVEAT);
    }
    if (!remarks.isEmpty()) {
      parts.add(
          remarks.stream()
              .map(remark -> Terminal.wrapped(remark, ""))
              .collect(Collectors.joining()));
    }
    return String.join("\n", parts);
  }

  private String allocation() {
    TextColumns table = new TextColumns();
    table.add("Nodes", "CPUs each", "Memory each");
    trial
        .outcome()
        .allocation()
        .forEach(
            share ->
                table.add(
                    nodes.fold(share.nodes()), Words.number(share.cpus()), share.memoryLabel()));
    return table.text("  ");
  }
}
