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
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A Links= that Slurm ignores, or that is longer than the node has devices. */
final class InvalidGresLinks implements Rule {
  private enum Fault {
    UNREADABLE,
    TOO_LONG
  }

  @Override
  public Description description() {
    return new Description(
        "gres-links",
        Severity.ERROR,
        "Links= does not suit the node's devices",
        """
        Links= has a number for each of the node's devices: how many connections this one has to it, and -1 for itself. A list with more numbers than Gres= has devices drains the node; that happens when a GPU is taken out of Gres= but not out of the lists. A list that Slurm cannot read, or without exactly one -1, is only logged, and is a warning.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    GresMistake.Tally<Fault> faults = new GresMistake.Tally<>(subject);
    for (NodeGres group : GresMistake.reporting(subject)) {
      for (GresRecord record : group.records()) {
        record
            .linksPair()
            .filter(_ -> group.reportsDevicesOf(record))
            .flatMap(links -> fault(List.of(links.value().split(",")), group, record))
            .ifPresent(fault -> faults.add(fault, group, record));
      }
    }
    faults.forEach(
        (fault, mistake) ->
            findings.accept(mistake.onLine(finding(fault, mistake), "Link", "Links")));
  }

  private static Optional<Fault> fault(List<String> numbers, NodeGres group, GresRecord record) {
    if (Collections.frequency(numbers, "-1") != 1
        || !numbers.stream().allMatch(number -> number.matches("-[12]|\\d{0,3}"))) {
      return Optional.of(Fault.UNREADABLE);
    }
    long devices =
        group.shares().stream()
            .map(GresShare::wanted)
            .filter(gres -> gres.name().equals(record.name()))
            .mapToLong(Gres::count)
            .sum();
    // slurmctld looks at the links only of devices that have a type or cores.
    boolean looked =
        group.records().stream()
                .anyMatch(
                    other -> other.name().equals(record.name()) && other.coresPair().isPresent())
            || group.shares().stream()
                .map(GresShare::wanted)
                .anyMatch(
                    gres ->
                        gres.name().equals(record.name())
                            ? !gres.type().isEmpty()
                            : GresShare.dividesGpus(gres.name()));
    return looked && numbers.size() > devices ? Optional.of(Fault.TOO_LONG) : Optional.empty();
  }

  private Finding finding(Fault fault, GresMistake mistake) {
    String links = Words.brief(mistake.record().linksPair().orElseThrow().toString());
    return switch (fault) {
      case UNREADABLE ->
          finding(
                  links + " is not a list of numbers with one -1",
                  "Slurm logs \"Ignoring invalid Links\", and picks devices without regard to their"
                      + " links.")
              .withSeverity(Severity.WARNING);
      case TOO_LONG ->
          finding(
              links + " has more numbers than " + mistake.hosts() + " have devices",
              "Slurm drains the nodes with \"Invalid GRES Links value\".");
    };
  }
}
