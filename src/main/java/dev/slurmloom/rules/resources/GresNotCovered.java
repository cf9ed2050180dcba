package dev.slurmloom.rules.resources;

import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

final class GresNotCovered implements Rule {
  @Override
  public Description description() {
    return new Description(
        "gres-not-covered",
        Severity.ERROR,
        "gres.conf does not cover a node's GRES",
        """
        slurmd reports the GRES that gres.conf gives its node, and a node that reports less than its Gres= is drained. \
        GPUs need lines with their device files, or AutoDetect. Other resources need no line, but one that is there must \
        count them all. Where the design has no gres.conf this is only a note, as the nodes may keep their own.
        For GPUs that have no line, the fix adds one with NVIDIA's device files; change them for other makes.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Map<Gres, List<NodeSet>> owners = new LinkedHashMap<>();
    subject
        .nodes()
        .types()
        .forEach(
            (hardware, nodes) ->
                Gres.parse(hardware.gres())
                    .forEach(
                        gres -> owners.computeIfAbsent(gres, _ -> new ArrayList<>()).add(nodes)));
    if (owners.isEmpty()) {
      return;
    }
    GresConf conf =
        new GresConf(
            IncludeWalk.from(FileRole.GRES_CONF, subject.design(), subject.release()),
            subject.nodes());
    if (!conf.isWhole()) {
      return;
    }
    Map<Gres, NodeSet> withoutFile = new LinkedHashMap<>();
    owners.forEach(
        (gres, sets) ->
            conf.shortOf(gres, NodeSet.unionOf(sets).intersect(subject.nodes().present()))
                .forEach(
                    (count, nodes) -> {
                      if (!subject.design().has(FileRole.GRES_CONF)) {
                        withoutFile.put(gres, nodes);
                        return;
                      }
                      Finding finding =
                          about(
                              subject,
                              nodes,
                              "gres.conf covers "
                                  + (count == 0 ? "none" : "only " + count)
                                  + " of "
                                  + Words.brief(gres.toString())
                                  + " on ",
                              "Slurm drains them with \"count reported lower than configured\".");
                      findings.accept(
                          gres.isGpu() && !conf.mentioning(gres).intersects(nodes)
                              ? withLines(subject, finding, Map.of(gres, nodes))
                              : finding);
                    }));
    if (!withoutFile.isEmpty()) {
      Finding note =
          about(
              subject,
              NodeSet.unionOf(withoutFile.values()),
              "The design has no gres.conf for the GPUs of ",
              "Unless these nodes keep their own, Slurm finds no device for their GPUs and drains"
                  + " them.");
      findings.accept(withLines(subject, note.withSeverity(Severity.INFO), withoutFile));
    }
  }

  private Finding about(Subject subject, NodeSet nodes, String lead, String consequence) {
    List<String> names = subject.nodes().names(nodes);
    return finding(lead + Words.hosts(names), consequence)
        .at(
            subject
                .nodes()
                .groupOf(nodes.first())
                .flatMap(group -> group.attributes().pair("Gres"))
                .map(Pair::span)
                .orElse(null))
        .onNodes(names);
  }

  /** Which device is of which type cannot be guessed for a node with several. */
  private static Finding withLines(Subject subject, Finding finding, Map<Gres, NodeSet> gpus) {
    boolean oneTypeEach =
        gpus.entrySet().stream()
            .allMatch(
                entry ->
                    entry.getValue().stream()
                        .allMatch(
                            node ->
                                subject.nodes().hardware(node).gpus() == entry.getKey().count()));
    if (!oneTypeEach) {
      return finding;
    }
    List<NewConfLine> lines =
        gpus.entrySet().stream()
            .map(entry -> line(subject.nodes().fold(entry.getValue()), entry.getKey()))
            .toList();
    return finding.withFix(
        Fix.unsafe(
            new Edit(
                "Add to gres.conf",
                (design, _) -> {
                  DesignFile file =
                      design
                          .file(FileRole.GRES_CONF)
                          .orElseGet(() -> DesignFile.of(FileRole.GRES_CONF, ""));
                  ConfPatch patch = new ConfPatch(design.with(file));
                  lines.forEach(line -> patch.append(file.source(), line));
                  return patch.apply();
                })));
  }

  private static NewConfLine line(String nodes, Gres gpus) {
    NewConfLine line = NewConfLine.of("NodeName", nodes).with("Name", gpus.name());
    return (gpus.type().isEmpty() ? line : line.with("Type", gpus.type()))
        .with(
            "File",
            gpus.count() == 1 ? "/dev/nvidia0" : "/dev/nvidia[0-" + (gpus.count() - 1) + "]");
  }
}
