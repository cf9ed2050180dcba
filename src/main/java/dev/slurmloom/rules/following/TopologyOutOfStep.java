package dev.slurmloom.rules.following;

import dev.slurmloom.analysis.following.FollowedSwitch;
import dev.slurmloom.analysis.following.TreeMatch;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.cables.FollowEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

final class TopologyOutOfStep implements Rule {
  private static final int LISTED = 8;

  @Override
  public Description description() {
    return new Description(
        "topology-out-of-step",
        Severity.WARNING,
        "A topology differs from the cables that it follows",
        """
        The topology or cables.csv was changed by hand, or an import found nodes on another network than \
        their island's. Slurm goes by the topology alone, so it takes nodes for close that are not, or keeps apart nodes that could work together. \
        The names of switches, and lines that repeat others, make no difference.
        Neither file is overwritten until you choose. One fix rewrites the topology from the cables. \
        The other moves, lays and removes cables on every rail, where cables like the others can give that tree.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    FollowingRules.matches(subject)
        .filter(
            match ->
                !match.misplaced().isEmpty()
                    || !match.extra().isEmpty()
                    || !match.missing().isEmpty())
        .forEach(match -> findings.accept(report(subject, match)));
  }

  private Finding report(Subject subject, TreeMatch match) {
    Topology topology = match.topology();
    List<String> differences = differences(match);
    List<String> units =
        Stream.concat(match.misplaced().values().stream(), match.extra().stream())
            .filter(unit -> !unit.isEmpty())
            .distinct()
            .toList();
    Finding finding =
        finding(
                "The topology is out of step with the cables: "
                    + differences.getFirst()
                    + (differences.size() > 1 ? ", and more" : ""),
                "Slurm places jobs by the topology, and not as the cables run."
                    + (differences.size() > 1
                        ? " In all: "
                            + String.join("; ", differences.stream().limit(LISTED).toList())
                            + (differences.size() > LISTED
                                ? "; and " + Words.number(differences.size() - LISTED) + " more."
                                : ".")
                        : ""))
            .at(
                units.stream()
                    .flatMap(unit -> topology.unit(unit).stream())
                    .flatMap(unit -> unit.span().stream())
                    .findFirst()
                    .orElse(null))
            .onUnits(topology, units)
            .onNodes(match.misplaced().keySet())
            .withFix(Fix.unsafe(FollowEdits.rewrite(topology.name())));
    return mayRecable(subject, match)
        ? finding.withFix(Fix.unsafe(FollowEdits.recable(topology.name())))
        : finding;
  }

  private static List<String> differences(TreeMatch match) {
    record Places(String written, FollowedSwitch cabled) {}
    Map<Places, List<String>> nodes = new LinkedHashMap<>();
    for (Map.Entry<String, String> node : match.misplaced().entrySet()) {
      Places places = new Places(node.getValue(), match.tree().leafOf(node.getKey()).orElseThrow());
      nodes.computeIfAbsent(places, _ -> new ArrayList<>()).add(node.getKey());
    }
    List<String> differences = new ArrayList<>();
    nodes.forEach(
        (places, names) ->
            differences.add(
                "%s %s on %s, but cabled to %s of %s"
                    .formatted(
                        Words.hosts(names),
                        names.size() == 1 ? "is" : "are",
                        places.written.isEmpty() ? "no leaf" : places.written,
                        match.nameOf(places.cabled),
                        places.cabled.network())));
    Set<FollowedSwitch> told = new HashSet<>();
    for (String unit : match.extra()) {
      FollowedSwitch partner = match.partner(unit).filter(match.missing()::contains).orElse(null);
      if (partner == null) {
        differences.add(
            unit + " joins " + leaves(match, match.reach(unit)) + ", and no switch does");
      } else if (told.add(partner)) {
        BitSet more = match.reach(unit);
        BitSet fewer = partner.reach();
        more.andNot(partner.reach());
        fewer.andNot(match.reach(unit));
        differences.add(
            more.isEmpty()
                ? unit + " is cabled to reach " + leaves(match, fewer) + " too"
                : unit + " is over " + leaves(match, more) + ", but not cabled so");
      }
    }
    for (FollowedSwitch each : match.missing()) {
      if (!told.contains(each)) {
        differences.add("cables join " + leaves(match, each.reach()) + ", and no line does");
      }
    }
    return differences;
  }

  private static String leaves(TreeMatch match, BitSet numbers) {
    return Words.hosts(switches(match, numbers).map(match::nameOf).toList());
  }

  private static Stream<FollowedSwitch> switches(TreeMatch match, BitSet numbers) {
    return numbers.stream().mapToObj(match.tree().switches()::get);
  }

  /** Recabling cannot leave a node out, move it to a later network, or join two networks. */
  private static boolean mayRecable(Subject subject, TreeMatch match) {
    List<String> order = subject.design().notes().topology(match.topology().name()).follows();
    for (Map.Entry<String, String> place : match.misplaced().entrySet()) {
      int cabled = order.indexOf(match.tree().leafOf(place.getKey()).orElseThrow().network());
      Optional<FollowedSwitch> leaf = match.partner(place.getValue());
      if (place.getValue().isEmpty()
          || (leaf.isPresent() && order.indexOf(leaf.get().network()) > cabled)) {
        return false;
      }
    }
    return match.extra().stream()
        .map(unit -> switches(match, match.reach(unit)).map(FollowedSwitch::network))
        .allMatch(networks -> networks.distinct().count() == 1);
  }
}
