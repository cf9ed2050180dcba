package dev.slurmloom.report;

import dev.slurmloom.analysis.job.JobTrial;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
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
      List<String> irrelevant,
      List<String> assumptions,
      List<String> skipped) {}

  record ShareEntry(String nodes, int cpus, long memoryMiB, long gpus) {}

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
            .map(
                share ->
                    new ShareEntry(
                        nodes.fold(share.nodes()), share.cpus(), share.memory(), share.gpus()))
            .toList(),
        outcome.partition(),
        trial.nearest().stream().map(JobRequest::toString).toList(),
        outcome.notes(),
        trial.unmodelled(),
        trial.job().irrelevant(),
        trial.assumptions(),
        trial.job().skipped());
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
    remarks.addAll(trial.remarks());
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
    int columns = trial.outcome().gpus() > 0 ? 4 : 3;
    table.add(
        Arrays.copyOf(new String[] {"Nodes", "CPUs each", "Memory each", "GPUs each"}, columns));
    for (JobOutcome.Share share : trial.outcome().allocation()) {
      String[] cells = {
        nodes.fold(share.nodes()),
        Words.number(share.cpus()),
        share.memoryLabel(),
        Words.number(share.gpus())
      };
      table.add(Arrays.copyOf(cells, columns));
    }
    return table.text("  ");
  }
}
