package dev.slurmloom.rules.resources;

import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.TimeNotation;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

final class ValueDropped implements Rule {
  @Override
  public Description description() {
    return new Description(
        "value-dropped",
        Severity.WARNING,
        "Slurm drops a value of a node or partition",
        """
        A DefaultTime above the partition's MaxTime is dropped, so jobs that name no time get MaxTime. A MemSpecLimit \
        that is not below the node's RealMemory is dropped, so no memory is reserved for the system. \
        GANG in a partition's PreemptMode is dropped, since it is for the whole cluster.
        It is only a note where nothing is lost: the DefaultTime comes from a DEFAULT line, or the cluster has GANG too.\
        """);
  }

  @Override
  public Optional<String> severalNotes() {
    return Optional.of("values are dropped, at no loss");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    // By pair, since many lines may inherit one from a DEFAULT line.
    Map<Pair, Finding> found = new LinkedHashMap<>();
    for (Partition partition : subject.cluster().partitions()) {
      LineAttributes line = partition.attributes();
      line.pair("DefaultTime")
          .filter(
              _ ->
                  minutes(line, "DefaultTime").orElse(0)
                      > minutes(line, "MaxTime").orElse(Long.MAX_VALUE))
          .ifPresent(
              pair ->
                  found.putIfAbsent(
                      pair,
                      finding(
                              pair + " is above the MaxTime of partition " + partition.name(),
                              "Slurm logs \"DefaultTime exceeds MaxTime\", and gives MaxTime to a"
                                  + " job that names no time.")
                          .withSeverity(
                              line.line().pair("DefaultTime").isPresent()
                                  ? Severity.WARNING
                                  : Severity.INFO)));
      line.pair("PreemptMode")
          .filter(pair -> Settings.lower(pair.value()).contains("gang"))
          .ifPresent(pair -> found.putIfAbsent(pair, gang(subject, partition)));
    }
    for (NodeGroup group : subject.nodes().runs()) {
      LineAttributes line = group.attributes();
      line.pair("MemSpecLimit")
          .filter(
              _ ->
                  line.number("MemSpecLimit").orElse(0)
                      >= line.number("RealMemory").orElse(Long.MAX_VALUE))
          .ifPresent(
              pair ->
                  found.putIfAbsent(
                      pair,
                      finding(
                          pair + " is not below RealMemory=" + group.hardware().realMemory(),
                          "Slurm logs that it \"is invalid, reset to 0\", and reserves no"
                              + " memory.")));
    }
    found.forEach((pair, finding) -> findings.accept(finding.at(pair.span())));
  }

  private Finding gang(Subject subject, Partition partition) {
    String message =
        "GANG is for the whole cluster, and is dropped from partition " + partition.name();
    return subject.cluster().settings().mentions("PreemptMode", "gang")
        ? finding(message, "The cluster's own PreemptMode has it, so nothing is lost.")
            .withSeverity(Severity.INFO)
        : finding(
            message,
            "Jobs that share CPUs run at once, and do not take turns. Put GANG in the PreemptMode"
                + " of the cluster.");
  }

  private static OptionalLong minutes(LineAttributes line, String key) {
    return TimeNotation.minutes(line.text(key).orElse(""));
  }
}
