package dev.slurmloom.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.slurmloom.change.JobRisk;
import dev.slurmloom.change.jobs.JobImpact;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.report.JsonReport.FindingEntry;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.ClusterSetComparison;
import dev.slurmloom.workspace.compare.DesignComparison;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code diff --format json}. Scripts depend on these names: add to them, never change them. */
public final class ComparisonJson {
  record Result(
      int schemaVersion,
      String activation,
      boolean canEndJobs,
      List<String> changes,
      List<FindingEntry> newFindings,
      List<FindingEntry> curedFindings,
      List<String> reasons,
      List<String> steps,
      List<RiskEntry> risks,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable JobsEntry jobs) {}

  record JobsEntry(
      List<String> ended, List<String> noLongerFit, List<String> notJudged, List<String> mayEnd) {}

  record RiskEntry(
      String cluster,
      String kind,
      String nodes,
      List<String> partitions,
      String cause,
      String safeWay) {}

  private ComparisonJson() {}

  public static String of(ClusterSetComparison all, @Nullable JobImpact jobs) {
    return Json.write(result(all, jobs));
  }

  static Result result(ClusterSetComparison all, @Nullable JobImpact jobs) {
    List<DesignComparison> members = List.copyOf(all.members().values());
    return new Result(
        1,
        all.activation().label(),
        all.canEndJobs(),
        Stream.concat(all.membership().stream(), lines(all, DesignComparison::changes)).toList(),
        Stream.concat(
                all.joining().values().stream()
                    .flatMap(member -> entries(member.report().findings(), member)),
                members.stream().flatMap(one -> entries(one.findings().brought(), one.after())))
            .toList(),
        members.stream().flatMap(one -> entries(one.findings().cured(), one.before())).toList(),
        lines(all, one -> one.plan().reasons()).toList(),
        lines(all, DesignComparison::steps).toList(),
        members.stream()
            .flatMap(one -> one.plan().risks().stream().map(risk -> entry(risk, one.before())))
            .toList(),
        jobs == null
            ? null
            : new JobsEntry(jobs.ended(), jobs.noLongerFit(), jobs.notJudged(), jobs.mayEnd()));
  }

  /** In a federation, each after its member's folder. */
  private static Stream<String> lines(
      ClusterSetComparison all, Function<DesignComparison, List<String>> part) {
    return all.members().entrySet().stream()
        .flatMap(
            member ->
                part.apply(member.getValue()).stream()
                    .map(line -> member.getKey().isEmpty() ? line : member.getKey() + ": " + line));
  }

  private static Stream<FindingEntry> entries(List<Finding> findings, Snapshot of) {
    return findings.stream().map(finding -> JsonReport.finding(finding, of.cluster().name()));
  }

  private static RiskEntry entry(JobRisk risk, Snapshot of) {
    return new RiskEntry(
        of.cluster().name(),
        risk.kind().label(),
        Hostlist.fold(risk.nodes()),
        risk.partitions(),
        risk.cause(),
        risk.safeWay());
  }
}
