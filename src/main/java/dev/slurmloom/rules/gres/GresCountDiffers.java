package dev.slurmloom.rules.gres;

import dev.slurmloom.cluster.gres.GresRecord;
import dev.slurmloom.cluster.gres.GresShare;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

/** The two files give different counts, and Slurm goes by slurm.conf. */
final class GresCountDiffers implements Rule {
  private record Kind(Gres wanted, long written) {}

  @Override
  public Description description() {
    return new Description(
        "gres-count-differs",
        Severity.WARNING,
        "gres.conf and Gres= give different counts",
        """
        The node's Gres= decides. For anything but GPUs, Slurm makes up what gres.conf lacks, so jobs are given more than gres.conf says that there is. What gres.conf has beyond Gres= is never used; since that is how sites set a device aside, it is only a note.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    GresMistake.Tally<Kind> differing = new GresMistake.Tally<>(subject);
    for (NodeGres group : GresMistake.reporting(subject)) {
      for (GresShare share : group.isCovered() ? group.shares() : List.<GresShare>of()) {
        Gres wanted = share.wanted();
        List<GresRecord> records =
            group.records().stream()
                .filter(record -> record.name().equalsIgnoreCase(wanted.name()))
                .filter(
                    record ->
                        wanted.type().isEmpty() || wanted.type().equalsIgnoreCase(record.type()))
                .toList();
        long written = records.stream().mapToLong(record -> record.count().orElse(0)).sum();
        // A line without a count is there for its flags, and AutoDetect adds to the GPUs.
        boolean counts =
            records.stream().anyMatch(record -> record.has("Count") || record.devices() > 0);
        if (counts && (written > wanted.count() || (written < wanted.count() && !wanted.isGpu()))) {
          differing.add(new Kind(wanted, written), group, records.getLast());
        }
      }
    }
    differing.forEach((kind, mistake) -> findings.accept(finding(kind, mistake)));
  }

  private Finding finding(Kind kind, GresMistake mistake) {
    long wanted = kind.wanted().count();
    String message =
        "gres.conf has "
            + Words.number(kind.written())
            + " where Gres= has "
            + Words.brief(kind.wanted().toString())
            + ", on "
            + mistake.hosts();
    Finding finding =
        kind.written() > wanted
            ? finding(message, "Slurm uses only the first " + Words.number(wanted) + ".")
                .withSeverity(Severity.INFO)
            : finding(
                message, "Slurm goes by Gres=, and gives jobs up to " + Words.number(wanted) + ".");
    return mistake.onLine(finding, "Count", "File", "Files");
  }
}
