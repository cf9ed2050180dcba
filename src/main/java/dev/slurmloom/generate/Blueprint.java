package dev.slurmloom.generate;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A generated fabric.
 *
 * @param description the hardware that it takes, in one line
 */
record Blueprint(TopologyPlan plan, String description) {
  /** The most that Slurm has room for. */
  static final int MAX_NODES = 65_536;

  static Blueprint of(GeneratorValues answers, NamePatterns namer) {
    return switch (answers.kind()) {
      case FLAT -> flat(answers, namer);
      case FAT_TREE -> FatTree.plain(answers).build(namer);
      case RAIL_OPTIMISED -> FatTree.railOptimised(answers).build(namer);
      case DRAGONFLY -> dragonfly(answers, namer);
      case NVLINK -> racks(answers, namer);
    };
  }

  private static Blueprint flat(GeneratorValues answers, NamePatterns namer) {
    int nodes = answers.count(GeneratorParameter.NODES);
    return new Blueprint(
        TopologyPlan.tree(leaves(namer.units(GeneratorParameter.LEAF_NAMES, 1), nodes, namer)),
        Words.count(nodes, "node") + " on one switch");
  }

  /** Slurm has no mesh, so each group, and the whole, goes under a switch that does not exist. */
  private static Blueprint dragonfly(GeneratorValues answers, NamePatterns namer) {
    int groups = answers.count(GeneratorParameter.GROUPS);
    int switches = answers.count(GeneratorParameter.SWITCHES_PER_GROUP);
    int each = answers.count(GeneratorParameter.NODES_PER_SWITCH);
    int nodes = requireRoom((long) groups * switches * each);
    requireSwitches(groups * (switches + 1L) + 1);
    List<List<String>> members =
        namer.units(GeneratorParameter.LEAF_NAMES, Collections.nCopies(groups, switches));
    List<PlanUnit> units =
        new ArrayList<>(leaves(members.stream().flatMap(List::stream).toList(), each, namer));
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
            + Words.count(groups, "group"));
  }

  private static Blueprint racks(GeneratorValues answers, NamePatterns namer) {
    int racks = answers.count(GeneratorParameter.RACKS);
    int each = answers.count(GeneratorParameter.NODES_PER_RACK);
    int nodes = requireRoom((long) racks * each);
    requireSwitches(racks);
    // The last size must span all racks, or no job could.
    List<Integer> sizes =
        IntStream.iterate(1, span -> span < 2 * racks, span -> 2 * span)
            .mapToObj(span -> span * each)
            .toList();
    return new Blueprint(
        new TopologyPlan(
            TopologyKind.BLOCK,
            leaves(namer.units(GeneratorParameter.BLOCK_NAMES, racks), each, namer),
            sizes),
        Words.count(nodes, "node") + " in " + Words.count(racks, "rack"));
  }

  private static List<PlanUnit> leaves(List<String> names, int each, NamePatterns namer) {
    List<List<String>> nodes = namer.nodes(Collections.nCopies(names.size(), each));
    return IntStream.range(0, names.size())
        .mapToObj(leaf -> PlanUnit.leaf(names.get(leaf), nodes.get(leaf)))
        .toList();
  }

  private static int requireRoom(long nodes) {
    if (nodes > MAX_NODES) {
      throw new EditRefused(
          "That is "
              + Words.count(nodes, "node")
              + ", and Slurm takes at most "
              + Words.number(MAX_NODES)
              + ".");
    }
    return (int) nodes;
  }

  static void requireSwitches(long count) {
    if (count > Limits.SWITCHES) {
      throw new EditRefused(
          "That is "
              + Words.count(count, "switch")
              + ", and a topology can have at most "
              + Words.number(Limits.SWITCHES)
              + ".");
    }
  }
}
