package dev.slurmloom.rules.gres;

import dev.slurmloom.cluster.gres.GresConf;
import dev.slurmloom.cluster.gres.GresLine;
import dev.slurmloom.cluster.gres.GresRecord;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.edit.nodes.GpuLines;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A line of gres.conf that gives its nodes nothing. */
final class UnusedGresLine implements Rule {
  @Override
  public Description description() {
    return new Description(
        "gres-line-unused",
        Severity.WARNING,
        "A line of gres.conf is for nodes that lack the resource",
        """
        A line without NodeName is for every node. slurmd looks for a line's device files even where the node's Gres= does not have the resource; if one is missing, it waits 20 seconds and stops. A line without files, or for nodes that are not defined, does no harm and is only a note.
        The fix limits a line to the nodes that have the resource.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    GresConf conf = subject.cluster().gres();
    if (conf.types().isEmpty() || !subject.cluster().nodesAreKnown()) {
      return;
    }
    GresMistake.Tally<String> withFiles = new GresMistake.Tally<>(subject);
    GresMistake.Tally<String> harmless = new GresMistake.Tally<>(subject);
    for (NodeGres group : GresMistake.reporting(subject)) {
      // A stray line beside a resource that is lacking is most likely that one mistake.
      if (!group.isCovered() || !group.unlisted().isEmpty()) {
        continue;
      }
      for (GresRecord record : group.unused()) {
        if (!has(group, record.name()) && record.devices() > 0) {
          withFiles.add(record.name(), group, record);
        } else if (!has(group, record.name()) && record.namesNodes()) {
          harmless.add(record.name(), group, record);
        }
      }
    }
    withFiles.forEach((name, mistake) -> findings.accept(withFiles(subject, name, mistake)));
    harmless.forEach(
        (name, mistake) ->
            findings.accept(
                mistake.onLine(
                    finding(message(name, mistake), "Slurm ignores the line there.")
                        .withSeverity(Severity.INFO))));
    if (!subject.cluster().expectsDynamicNodes()
        && conf.groups().stream().allMatch(NodeGres::isCovered)) {
      unknownNodes(conf).ifPresent(findings);
    }
  }

  private static boolean has(NodeGres group, String name) {
    return Gres.parse(group.hardware().gres()).stream()
        .anyMatch(gres -> gres.name().equalsIgnoreCase(name));
  }

  private static String message(String name, GresMistake mistake) {
    return "gres.conf gives "
        + Words.brief(name)
        + " to "
        + mistake.hosts()
        + ", whose Gres= has none";
  }

  private Finding withFiles(Subject subject, String name, GresMistake mistake) {
    Finding finding =
        mistake.onLine(
            finding(
                message(name, mistake),
                "Where "
                    + Words.brief(mistake.record().files().getFirst())
                    + " does not exist, slurmd stops with \"can't stat gres.conf file\". Where it"
                    + " does, no job can ask for it."));
    NodeSet idle = mistake.nodes();
    return finding.withFix(
        Fix.unsafe(
            ConfPatch.edit(
                "Limit to the nodes that have " + Words.brief(name),
                (patch, _) ->
                    mistake
                        .lines()
                        .forEach(line -> GpuLines.takeOff(patch, line, idle, subject.nodes())))));
  }

  private Optional<Finding> unknownNodes(GresConf conf) {
    List<GresLine> stale = conf.lines().stream().filter(line -> !line.unknown().isEmpty()).toList();
    return stale.stream()
        .findFirst()
        .map(
            first ->
                finding(
                        "gres.conf names nodes that are not defined: "
                            + Words.hosts(
                                stale.stream()
                                    .flatMap(line -> line.unknown().stream())
                                    .distinct()
                                    .toList()),
                        "Slurm passes over them. It matches NodeName, never the host's own name.")
                    .withSeverity(Severity.INFO)
                    .at(first.line().head().span()));
  }
}
