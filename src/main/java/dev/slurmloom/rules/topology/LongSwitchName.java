package dev.slurmloom.rules.topology;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

final class LongSwitchName implements Rule {
  private static final int MAX_BYTES = 64;
  private static final int ROOM_FOR_NUMBER = 8;

  @Override
  public Description description() {
    return new Description(
        "long-switch-name",
        Severity.FATAL,
        "A switch's name is longer than 64 characters",
        """
        From 24.11 topology.conf limits a switch's name to the length of a host name. Names copied from a \
        switch's own description often exceed it. topology.yaml has no limit. Rename the switch.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    if (!subject.release().has(Behaviour.LONG_SWITCH_NAME_FATAL)
        || !(subject.topologies().standard() instanceof Tree tree)
        || tree.entry().isPresent()) {
      return;
    }
    Set<String> given = new HashSet<>();
    for (TopologyUnit unit : tree.units()) {
      if (unit.namePair() != null && unit.name().getBytes(UTF_8).length > MAX_BYTES) {
        findings.accept(
            finding(
                    "The name of switch "
                        + Words.brief(unit.name())
                        + " is longer than 64 characters",
                    TopologyWording.stops(subject, "must be shorter than 64 chars"))
                .withSeverity(subject.fatalIfInForce())
                .at(unit.span().orElse(null))
                .onUnits(tree, List.of(unit.name()))
                .withFix(Fix.unsafe(shorten(tree, unit.name(), given))));
      }
    }
  }

  private static Edit shorten(Tree tree, String name, Set<String> given) {
    String shorter =
        NewNames.free(
            name.substring(0, Math.min(name.length(), MAX_BYTES - ROOM_FOR_NUMBER)),
            other -> given.contains(other) || tree.unit(other).isPresent());
    given.add(shorter);
    return TopologyEdits.rename(tree.name(), name, shorter).named("Cut the name short");
  }
}
