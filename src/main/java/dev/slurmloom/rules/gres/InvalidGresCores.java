package dev.slurmloom.rules.gres;

import dev.slurmloom.cluster.gres.CoreList;
import dev.slurmloom.cluster.gres.GresRecord;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A Cores= that does not suit the node's shape. */
final class InvalidGresCores implements Rule {
  private record Kind(CoreList.Fit fit, int sockets, int coresPerSocket) {}

  @Override
  public Description description() {
    return new Description(
        "gres-cores",
        Severity.ERROR,
        "Cores= does not suit the node's sockets",
        """
        Cores= (or CPUs=) in gres.conf counts cores from 0, socket by socket. It never counts threads, so the lists that nvidia-smi topo prints are wrong on a node with two threads a core. From 24.11 a node is drained if the list goes beyond its cores or holds part of a socket, and from 25.11 unless it is one socket or the whole node. Before 24.11 a list beyond the cores only loses the binding, and is a warning. For a CLOUD node, a number beyond its CPUs stops slurmctld.
        The fix writes the socket that each list lies on.\
        """);
  }

  @Override
  public boolean mayBeFatal() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    GresMistake.Tally<Kind> unsuited = new GresMistake.Tally<>(subject);
    Map<String, CoreList> lists = new HashMap<>();
    for (NodeGres group : GresMistake.reporting(subject)) {
      Hardware node = group.hardware();
      Map<GresRecord, CoreList.Fit> faults = new LinkedHashMap<>();
      for (GresRecord record : group.records()) {
        record
            .coresPair()
            .map(pair -> lists.computeIfAbsent(pair.value(), CoreList::new))
            .filter(list -> group.reportsCoresOf(record) || stopsController(group, list))
            .map(list -> list.fit(node))
            .filter(fit -> isRefused(fit, subject, group))
            .ifPresent(fit -> faults.put(record, fit));
      }
      // Lists that were copied from one place are one mistake, whichever way each is wrong.
      faults
          .keySet()
          .forEach(
              record ->
                  unsuited.add(
                      new Kind(
                          Collections.min(faults.values()), node.sockets(), node.coresPerSocket()),
                      group,
                      record));
    }
    unsuited.forEach((kind, mistake) -> findings.accept(finding(subject, kind, mistake)));
  }

  private static boolean stopsController(NodeGres group, CoreList list) {
    return group.isCloud() && list.highest() >= group.hardware().cpus();
  }

  private static boolean isRefused(CoreList.Fit fit, Subject subject, NodeGres group) {
    // Of a node with only a count of CPUs, slurmd reports the sockets that it finds.
    boolean shapeKnown = group.isCloud() || group.hardware().coresPerSocket() > 1;
    return switch (fit) {
      case SOUND -> false;
      case BEYOND_CORES -> true;
      case PART_OF_SOCKET -> subject.release().has(Behaviour.GRES_CORES_ARE_WHOLE_SOCKETS);
      case SOME_SOCKETS -> shapeKnown && subject.release().has(Behaviour.GRES_CORES_ARE_ONE_SOCKET);
    };
  }

  private static CoreList list(GresRecord record) {
    return new CoreList(record.coresPair().orElseThrow().value());
  }

  private Finding finding(Subject subject, Kind kind, GresMistake mistake) {
    Hardware node = mistake.groups().getFirst().hardware();
    GresRecord worst =
        mistake.records().stream()
            .filter(record -> list(record).fit(node) == kind.fit())
            .findFirst()
            .orElseThrow();
    String message =
        Words.brief(worst.coresPair().orElseThrow().toString())
            + switch (kind.fit()) {
              case PART_OF_SOCKET -> " holds part of a socket of ";
              case SOME_SOCKETS -> " is neither one socket nor all of ";
              case BEYOND_CORES, SOUND -> " goes beyond the cores of ";
            }
            + mistake.hosts()
            + ", which have "
            + Words.count(kind.sockets(), "socket")
            + " of "
            + Words.count(kind.coresPerSocket(), "core");
    Finding finding =
        mistake.at(
            worst.linesFor(mistake.nodes()).getFirst().line(),
            judged(subject, kind, mistake, message),
            "Cores",
            "CPUs");
    return mistake.ownsItsLines()
            && mistake.records().stream().allMatch(record -> list(record).socket(node).isPresent())
        ? finding.withFix(
            mistake.fix("Write whole sockets", (patch, line) -> toSocket(patch, line, node)))
        : finding;
  }

  private Finding judged(Subject subject, Kind kind, GresMistake mistake, String message) {
    if (mistake.groups().stream()
        .filter(NodeGres::isCloud)
        .anyMatch(
            group ->
                group.records().stream()
                    .anyMatch(
                        record ->
                            record.coresPair().isPresent()
                                && stopsController(group, list(record))))) {
      return finding(
              message,
              "slurmctld reads this for CLOUD nodes, and will not start. It logs \"Invalid GRES"
                  + " data\".")
          .withSeverity(Severity.FATAL);
    }
    String logged =
        kind.fit() == CoreList.Fit.BEYOND_CORES
            ? "invalid GRES core specification"
            : "doesn't match socket boundaries";
    return subject.release().has(Behaviour.GRES_CORES_ARE_WHOLE_SOCKETS)
        ? finding(message, "Slurm drains the nodes, and logs \"" + logged + "\".")
        : finding(
                message,
                "Slurm logs \""
                    + logged
                    + "\", and no longer knows which cores are near the device. From "
                    + Behaviour.GRES_CORES_ARE_WHOLE_SOCKETS.since()
                    + " it drains the nodes.")
            .withSeverity(Severity.WARNING);
  }

  private static void toSocket(ConfPatch patch, ConfLine line, Hardware node) {
    Pair cores = line.pair("Cores").or(() -> line.pair("CPUs")).orElseThrow();
    patch.setValue(
        cores, CoreList.ofSocket(new CoreList(cores.value()).socket(node).orElseThrow(), node));
  }
}
