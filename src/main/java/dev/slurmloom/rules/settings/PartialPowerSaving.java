package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Power saving with one of its three settings missing. */
final class PartialPowerSaving implements Rule {
  private static final List<String> PROGRAMS = List.of("SuspendProgram", "ResumeProgram");
  private static final Pattern NEVER = Pattern.compile("(?i)-\\d+|infinite|unlimited|none");

  @Override
  public Description description() {
    return new Description(
        "partial-power-saving",
        Severity.WARNING,
        "Power saving is half set up",
        """
        Power saving needs a SuspendProgram, a ResumeProgram and a finite SuspendTime, which may stand on a partition or, from 26.05, on a node. With one missing, Slurm starts and powers no idle node down. Up to 25.11 it then powers none up either, so CLOUD nodes never boot.
        Set what the message names. If slurm.conf switches power saving off with SuspendTime=INFINITE and has no CLOUD node, this is only a note.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    Settings settings = cluster.settings();
    Optional<Pair> time =
        suspendTimes(cluster).filter(pair -> !NEVER.matcher(pair.value()).matches()).findFirst();
    List<Pair> present = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (String key : PROGRAMS) {
      settings
          .pair(key)
          .filter(pair -> !pair.value().isEmpty())
          .ifPresentOrElse(present::add, () -> missing.add(key));
    }
    time.ifPresentOrElse(present::add, () -> missing.add("SuspendTime"));
    if (present.isEmpty()
        || missing.isEmpty()
        || missing.stream().anyMatch(ConfFiles.slurmConf(cluster)::mayHide)) {
      return;
    }
    boolean onRequest = subject.release().has(Behaviour.POWER_PROGRAMS_WITHOUT_SUSPEND_TIME);
    boolean chosen =
        time.isEmpty()
            && settings.pair("SuspendTime").isPresent()
            && (onRequest || !hasCloudNodes(cluster));
    findings.accept(
        finding(
                "Power saving is off, because there is no "
                    + String.join(" and no ", missing).replace("SuspendTime", "finite SuspendTime"),
                onRequest
                    ? "Slurm powers no idle node down by itself."
                    : "Slurm powers no node down or up, so a CLOUD node never boots.")
            .withSeverity(chosen ? Severity.INFO : Severity.WARNING)
            .at(present.getFirst().span()));
  }

  private static Stream<Pair> suspendTimes(Cluster cluster) {
    Stream<LineAttributes> lines =
        Stream.concat(
            cluster.partitions().stream().map(Partition::attributes),
            cluster.nodes().runs().stream().map(NodeGroup::attributes));
    return Stream.concat(
        cluster.settings().pair("SuspendTime").stream(),
        lines.flatMap(line -> line.pair("SuspendTime").stream()));
  }

  private static boolean hasCloudNodes(Cluster cluster) {
    return cluster.nodes().runs().stream()
        .anyMatch(group -> group.attributes().text("State").orElse("").equalsIgnoreCase("CLOUD"));
  }
}
