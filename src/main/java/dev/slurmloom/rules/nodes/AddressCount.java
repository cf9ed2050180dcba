package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

final class AddressCount implements Rule {
  @Override
  public Description description() {
    return new Description(
        "address-count",
        Severity.FATAL,
        "A node line has more or fewer addresses than names",
        """
        NodeAddr, NodeHostname, BcastAddr and Port pair up with the names by position, so each needs one \
        value for every name, or one for all.

        Before 24.11 that holds for builds with support for several slurmd, such as Debian's. Other builds \
        let spare values pass, but stop on one address for several nodes, which is therefore a warning there.\
        """);
  }

  static boolean pairsUp(long values, int names) {
    return values == names || values == 1;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (NodeGroup group : subject.nodes().runs()) {
      if (!group.names().isWhole() || group.names().names().isEmpty()) {
        continue;
      }
      for (NameList list : Arrays.asList(group.addresses(), group.hostnames())) {
        if (list != null && list.isWhole()) {
          compare(subject, group, list.pair(), list.names().size()).ifPresent(findings);
        }
      }
      group
          .line()
          .pair("BcastAddr")
          .flatMap(pair -> compareText(subject, group, pair, pair.value()))
          .ifPresent(findings);
      group
          .attributes()
          .pair("Port")
          .flatMap(
              pair ->
                  compareText(
                      subject,
                      group,
                      pair,
                      pair.value().matches("(?!\\[).*[-,].*")
                          ? "[" + pair.value() + "]"
                          : pair.value()))
          .ifPresent(findings);
    }
  }

  private Optional<Finding> compareText(Subject subject, NodeGroup group, Pair pair, String list) {
    try {
      return pair.value().isEmpty()
          ? Optional.empty()
          : compare(subject, group, pair, Hostlist.parse(list).size());
    } catch (HostlistException e) {
      return Optional.of(
          finding(
                  Words.brief(pair.toString()) + " is not a valid list: " + e.getMessage(),
                  "slurmctld stops with \"Unable to create " + pair.key() + " list\".")
              .at(pair.valueSpan()));
    }
  }

  private Optional<Finding> compare(Subject subject, NodeGroup group, Pair pair, long values) {
    int names = group.names().names().size();
    String message =
        "%s has %s for %s"
            .formatted(pair.key(), Words.count(values, "value"), Words.count(names, "node"));
    if (!pairsUp(values, names)) {
      return Optional.of(
          finding(message, "slurmctld stops with \"count must equal that of NodeName records\".")
              .at(pair.valueSpan())
              .onNodes(group.names().names()));
    }
    boolean dependsOnBuild =
        values < names
            && pair.is("NodeAddr")
            && group.attributes().pair("Port").isEmpty()
            && !SharedHostname.isSharedOn(group)
            && !subject.release().has(Behaviour.ONE_ADDRESS_FOR_SEVERAL_NODES);
    return dependsOnBuild
        ? Optional.of(
            finding(
                    message,
                    "Unless Slurm was built for several slurmd, slurmctld stops with \"At least as"
                        + " many NodeAddr are required as NodeName\".")
                .withSeverity(Severity.WARNING)
                .at(pair.valueSpan()))
        : Optional.empty();
  }
}
