package dev.slurmloom.generate;

import dev.slurmloom.generate.SwitchLayout.LeafSet;
import dev.slurmloom.generate.SwitchLayout.Trunk;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.text.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Groups of switches that are all cabled to one another. A switch has about as many cables to its
 * group as it has nodes, and half as many to the other groups.
 *
 * @param switches of each group
 * @param each the nodes of a switch
 */
record Dragonfly(int groups, int switches, int each) {
  static Dragonfly of(GeneratorValues values) {
    return new Dragonfly(
        values.count(GeneratorParameter.GROUPS),
        values.count(GeneratorParameter.SWITCHES_PER_GROUP),
        values.count(GeneratorParameter.NODES_PER_SWITCH));
  }

  /** Slurm has no mesh, so each group, and the whole, goes under a switch that does not exist. */
  Blueprint build(NamePatterns namer) {
    int nodes = Blueprint.requireRoom((long) groups * switches * each);
    Blueprint.requireSwitches(groups * (switches + 1L) + 1);
    List<List<String>> members =
        namer.units(GeneratorParameter.LEAF_NAMES, Collections.nCopies(groups, switches));
    List<PlanUnit> leaves =
        Blueprint.leaves(members.stream().flatMap(List::stream).toList(), each, namer);
    List<PlanUnit> units = new ArrayList<>(leaves);
    List<String> parents = namer.units(GeneratorParameter.GROUP_NAMES, groups);
    for (int group = 0; group < groups; group++) {
      units.add(PlanUnit.parent(parents.get(group), members.get(group)));
    }
    if (groups > 1) {
      units.add(
          PlanUnit.parent(namer.units(GeneratorParameter.CORE_NAMES, 1).getFirst(), parents)
              .commented("No real switch: it stands for the links between the groups."));
    }
    return new Blueprint(
        TopologyPlan.tree(units),
        Words.count(nodes, "node")
            + " on "
            + Words.count((long) groups * switches, "switch")
            + " in "
            + Words.count(groups, "group"),
        new SwitchLayout(
            SwitchModel.withAtLeast(
                each + (switches - 1) * localCables() + globalPeers() * globalCables()),
            each,
            leaves.stream()
                .map(leaf -> new LeafSet(leaf.nodes(), List.of(leaf.name()), ""))
                .toList(),
            List.of(),
            () -> Stream.concat(members.stream().flatMap(this::local), global(members))));
  }

  /** Cables do not show a group of two, which looks like any two switches that are joined. */
  boolean showsGroups() {
    return switches != 2 || groups == 1;
  }

  private Stream<Trunk> local(List<String> group) {
    return IntStream.range(0, switches)
        .boxed()
        .flatMap(
            at ->
                Trunk.eachToEach(
                    List.of(group.get(at)), group.subList(at + 1, switches), localCables()));
  }

  private Stream<Trunk> global(List<List<String>> members) {
    int pairs = pairsBetweenGroups();
    int cables = globalCables();
    return IntStream.range(0, groups)
        .boxed()
        .mapMulti(
            (one, trunks) -> {
              for (int other = one + 1; other < groups; other++) {
                for (int pair = 0; pair < pairs; pair++) {
                  // The far end is shifted by one. Otherwise the nth switches of all groups
                  // would be cabled to one another, and look like a group.
                  int near = (other - 1) * pairs + pair;
                  int far = one * pairs + (pair + 1) % pairs;
                  trunks.accept(
                      new Trunk(
                          members.get(one).get(near % switches),
                          members.get(other).get(far % switches),
                          cables));
                }
              }
            });
  }

  /** As many as give every switch the same share, if that takes no more ports than its nodes. */
  private int pairsBetweenGroups() {
    int others = Math.max(1, groups - 1);
    int common = BigInteger.valueOf(switches).gcd(BigInteger.valueOf(others)).intValue();
    return others / common <= each ? switches / common : Math.ceilDiv(switches, others);
  }

  private int globalPeers() {
    return Math.ceilDiv((groups - 1) * pairsBetweenGroups(), switches);
  }

  private int localCables() {
    return Math.max(1, each / Math.max(1, switches - 1));
  }

  private int globalCables() {
    return Math.max(1, each / 2 / Math.max(1, globalPeers()));
  }
}
