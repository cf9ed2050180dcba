package dev.slurmloom.rules.gres;

import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.nodes.GpuLines;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** AutoDetect for nodes whose records slurmctld must know before they run. */
final class AutoDetectOnCloud implements Rule {
  @Override
  public Description description() {
    return new Description(
        "autodetect-on-cloud",
        Severity.WARNING,
        "AutoDetect holds for CLOUD nodes",
        """
        slurmctld reads gres.conf itself for CLOUD nodes, and cannot detect the GPUs of a node that is not running. On 22.05 and 23.02 it stops, even for a node without GPUs. Later releases log an error, and know the GPUs' cores and links only once the node is up.
        The fix switches AutoDetect off for these nodes, and lists the usual device files for their GPUs. Compare them with the node's.\
        """);
  }

  @Override
  public boolean mayBeFatal() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    if (!subject.release().has(Behaviour.CLOUD_AUTODETECT_REFUSED)) {
      return;
    }
    boolean fatal = subject.release().has(Behaviour.CLOUD_AUTODETECT_FATAL);
    GresMistake.Tally<String> detecting = new GresMistake.Tally<>(subject);
    for (NodeGres group : subject.cluster().gres().groups()) {
      if (group.isCloud() && group.detection().isOn() && (fatal || !group.shares().isEmpty())) {
        detecting.add(group.detection().method(), group, null);
      }
    }
    detecting.forEach(
        (method, mistake) -> {
          String logged = " It logs \"Cannot use AutoDetect on cloud\".";
          Finding finding =
              mistake
                  .onNodeLine(
                      finding(
                          "AutoDetect=" + method + " holds for the CLOUD nodes " + mistake.hosts(),
                          (fatal
                                  ? "slurmctld will not start."
                                  : "slurmctld cannot load their GRES records until they run.")
                              + logged))
                  .withSeverity(fatal ? Severity.FATAL : Severity.WARNING)
                  .at(
                      Objects.requireNonNull(mistake.groups().getFirst().detection().written())
                          .span());
          findings.accept(
              mistake.groups().stream().allMatch(AutoDetectOnCloud::isPlain)
                  ? finding.withFix(listFiles(subject, mistake))
                  : finding);
        });
  }

  /** Whether new lines can say it all: the nodes have one type of GPU at most, and no line yet. */
  private static boolean isPlain(NodeGres group) {
    return group.gpus().size() <= 1
        && group.records().stream()
            .noneMatch(record -> record.has("AutoDetect") || record.name().equals("gpu"));
  }

  private static Fix listFiles(Subject subject, GresMistake mistake) {
    return Fix.unsafe(
        new Edit(
            "List their GPUs in gres.conf",
            (design, _) -> {
              List<NewConfLine> lines = new ArrayList<>();
              mistake
                  .nodesBy(NodeGres::gpus)
                  .forEach(
                      (gpus, nodes) -> {
                        NewConfLine start =
                            NewConfLine.of("NodeName", subject.nodes().fold(nodes))
                                .with("AutoDetect", "off");
                        lines.addAll(gpus.isEmpty() ? List.of(start) : GpuLines.of(start, gpus));
                      });
              return GpuLines.append(design, lines);
            }));
  }
}
