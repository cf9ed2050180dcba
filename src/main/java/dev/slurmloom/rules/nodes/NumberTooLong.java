package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A name that changes when Slurm reads it from a host list. */
final class NumberTooLong implements Rule {
  private static final String LARGEST = Long.toUnsignedString(-1);
  private static final Pattern LONG_NUMBER =
      Pattern.compile("(?<!\\d)0*+([1-9]\\d{19,}+)(?=[,\\s]|$)");

  @Override
  public Description description() {
    return new Description(
        "number-too-long",
        Severity.FATAL,
        "A name ends in a number that is too large for a host list",
        """
        In a list, Slurm reads a name's last digits as a 64-bit number. A larger one, as in a name made from a hash or a cloud's id, becomes 18446744073709551615. A switch then has a child that does not exist, which stops slurmctld. A node gets a name that no host has, which is an error.
        Rename it, for example with a letter after the digits.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Stream<NameList> children =
        subject.topologies().all().stream()
            .flatMap(topology -> topology.units().stream())
            .map(TopologyUnit::childList)
            .filter(Objects::nonNull);
    first(
            children,
            "The switch's parent gets a child that does not exist. Once the topology is read,"
                + " slurmctld stops with \"has invalid child\".")
        .ifPresent(finding -> findings.accept(finding.withSeverity(subject.fatalIfInForce())));
    first(
            subject.nodes().runs().stream().map(NodeGroup::names),
            "Slurm gives the node that other name, so its slurmd does not find itself. With two"
                + " such nodes slurmctld may not start.")
        .ifPresent(finding -> findings.accept(finding.withSeverity(Severity.ERROR)));
  }

  private Optional<Finding> first(Stream<NameList> lists, String consequence) {
    return lists
        .filter(NameList::isSuspect)
        .flatMap(
            list ->
                LONG_NUMBER
                    .matcher(list.pair().value())
                    .results()
                    .filter(
                        number ->
                            number.group(1).length() > LARGEST.length()
                                || number.group(1).compareTo(LARGEST) > 0)
                    .map(
                        number ->
                            finding(
                                    "A name ends in "
                                        + Words.brief(number.group())
                                        + ", which Slurm reads as "
                                        + LARGEST,
                                    consequence)
                                .at(list.span(number.start(), number.end()))))
        .findFirst();
  }
}
