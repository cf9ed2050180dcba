package dev.slurmloom.rules.resources;

import dev.slurmloom.cluster.nodes.Hardware;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;

final class ValueDropped implements Rule {
  private static final Pattern NO_SHARING = Pattern.compile("(?i)YES:[01]|FORCE:0");

  @Override
  public Description description() {
    return new Description(
        "value-dropped",
        Severity.WARNING,
        "Slurm drops a value of a node or partition",
        """
        A DefaultTime above the partition's MaxTime is dropped, so jobs that name no time get MaxTime. A MemSpecLimit \
        that is not below the node's RealMemory is dropped, so no memory is reserved for the system. \
        GANG in a partition's PreemptMode is dropped, since it is for the whole cluster. So are OverSubscribe=YES:1, \
        Sockets beside SocketsPerBoard, a count of 0 cores or threads, and a CoreSpecCount that is too high or stands beside CPUSpecList.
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
      line.pair("OverSubscribe", "Shared")
          .filter(pair -> NO_SHARING.matcher(pair.value()).matches())
          .ifPresent(
              pair ->
                  drop(
                      found,
                      pair,
                      "shares with no other job",
                      "Slurm logs \"Ignoring bad OverSubscribe value\", and takes it as NO."));
    }
    for (NodeGroup group : subject.nodes().runs()) {
      checkNodes(group, found);
    }
    found.forEach((pair, finding) -> findings.accept(finding.at(pair.span())));
  }

  private void checkNodes(NodeGroup group, Map<Pair, Finding> found) {
    LineAttributes line = group.attributes();
    Hardware hardware = group.hardware();
    line.pair("MemSpecLimit")
        .filter(
            _ ->
                line.number("MemSpecLimit").orElse(0)
                    >= line.number("RealMemory").orElse(Long.MAX_VALUE))
        .ifPresent(
            pair ->
                drop(
                    found,
                    pair,
                    "is not below RealMemory=" + hardware.realMemory(),
                    "Slurm logs that it \"is invalid, reset to 0\", and reserves no memory."));
    long reserved = line.number("CoreSpecCount").orElse(0);
    if (reserved > 0 && line.pair("CPUSpecList").isPresent()) {
      drop(
          found,
          line.pair("CoreSpecCount").orElseThrow(),
          "cannot stand beside CPUSpecList",
          "Slurm logs that it is \"reset to 0\", and reserves only the listed CPUs.");
    } else if (reserved > 1 && reserved >= (long) hardware.sockets() * hardware.coresPerSocket()) {
      drop(
          found,
          line.pair("CoreSpecCount").orElseThrow(),
          "leaves no core for jobs",
          "Slurm logs that it \"is invalid, reset to 1\", and reserves one core.");
    }
    line.line()
        .pair("Sockets")
        .filter(_ -> line.line().pair("SocketsPerBoard").isPresent())
        .ifPresent(
            pair ->
                drop(
                    found,
                    pair,
                    "cannot stand beside SocketsPerBoard",
                    "Slurm logs an error, and goes by SocketsPerBoard."));
    for (String key : List.of("Boards", "CoresPerSocket", "ThreadsPerCore")) {
      line.pair(key)
          .filter(_ -> line.number(key).orElse(1) == 0)
          .ifPresent(
              pair ->
                  drop(
                      found,
                      pair,
                      "is no possible count",
                      "Slurm logs that it \"is invalid, reset to 1\"."));
    }
  }

  private void drop(Map<Pair, Finding> found, Pair pair, String why, String consequence) {
    found.putIfAbsent(pair, finding(pair + " " + why, consequence));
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
