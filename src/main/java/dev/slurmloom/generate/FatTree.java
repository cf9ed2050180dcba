package dev.slurmloom.generate;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.LeafBandwidth;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Sizes a folded Clos network of equal switches. Above the leaves it does not block: a pod's spines
 * give half their ports to leaves and half to cores. With several rails, the leaves that serve the
 * same nodes are one leaf to Slurm.
 *
 * @param down a leaf's ports to nodes
 */
record FatTree(GeneratorValues answers, int nodes, int ports, int down, int rails) {

  static FatTree plain(GeneratorValues answers) {
    int ports = answers.count(GeneratorParameter.PORTS);
    double blocking = answers.ratio(GeneratorParameter.BLOCKING);
    // Rounding down never blocks more than was asked for.
    int down = Math.clamp((long) (ports * blocking / (blocking + 1) + 1e-9), 1, ports - 1);
    return new FatTree(answers, answers.count(GeneratorParameter.NODES), ports, down, 1);
  }

  static FatTree railOptimised(GeneratorValues answers) {
    int ports = answers.count(GeneratorParameter.PORTS);
    int rails = answers.count(GeneratorParameter.RAILS);
    if (rails > ports / 2) {
      throw GeneratorValues.refusal(
          GeneratorParameter.RAILS,
          "switches of " + ports + " ports can join at most " + ports / 2);
    }
    return new FatTree(answers, answers.count(GeneratorParameter.NODES), ports, ports / 2, rails);
  }

  Blueprint build(NamePatterns namer) {
    List<Integer> sizes = split(nodes, down);
    boolean threeTiers = hasThreeTiers(sizes.size());
    List<Integer> pods = threeTiers ? split(sizes.size(), leavesInPod()) : List.of(sizes.size());
    int up = ports - down;
    int spinesInPod = threeTiers ? up : Math.ceilDiv(sizes.size() * rails * up, ports);
    int cores = threeTiers ? up * Math.ceilDiv(pods.size() * leavesInPod() * rails, ports) : 0;
    boolean merged = answers.text(GeneratorParameter.SPINES).equals("merged");
    int spineLines = merged ? 1 : spinesInPod;
    int coreLines = merged ? Math.min(1, cores) : cores;
    Blueprint.requireSwitches(sizes.size() + (long) pods.size() * spineLines + coreLines);

    List<List<String>> leaves = namer.units(GeneratorParameter.LEAF_NAMES, pods);
    List<List<String>> spines =
        namer.units(GeneratorParameter.SPINE_NAMES, Collections.nCopies(pods.size(), spineLines));
    List<PlanUnit> units = new ArrayList<>();
    Iterator<List<String>> held = namer.nodes(sizes).iterator();
    leaves.stream()
        .flatMap(List::stream)
        .forEach(name -> units.add(standingFor(PlanUnit.leaf(name, held.next()), rails)));
    for (int pod = 0; pod < pods.size(); pod++) {
      for (String name : spines.get(pod)) {
        units.add(standingFor(PlanUnit.parent(name, leaves.get(pod)), spinesInPod / spineLines));
      }
    }
    List<String> tops =
        threeTiers ? namer.units(GeneratorParameter.CORE_NAMES, coreLines) : List.of();
    for (int core = 0; core < tops.size(); core++) {
      int plane = core % spineLines;
      List<String> children = spines.stream().map(pod -> pod.get(plane)).toList();
      units.add(standingFor(PlanUnit.parent(tops.get(core), children), cores / coreLines));
    }
    return new Blueprint(
        TopologyPlan.tree(units),
        Words.count(nodes, "node")
            + " on "
            + Words.count((long) sizes.size() * rails, "leaf switch")
            + " ("
            + down
            + " down, "
            + up
            + " up, "
            + LeafBandwidth.ratio(down, up)
            + "), "
            + Words.count((long) pods.size() * spinesInPod, "spine")
            + (threeTiers ? ", " + Words.count(cores, "core") : "")
            + (spineLines < spinesInPod ? "; equal switches are written as one" : ""));
  }

  private boolean hasThreeTiers(int leaves) {
    String tiers = answers.text(GeneratorParameter.TIERS);
    int mostInTwo = ports / rails;
    boolean three = tiers.equals("3") || (tiers.equals("auto") && leaves > mostInTwo);
    int most = three ? ports * leavesInPod() : mostInTwo;
    if (leaves > most) {
      throw new EditRefused(
          (three ? "Three" : "Two")
              + " tiers of "
              + ports
              + "-port switches hold at most "
              + Words.count((long) most * down, "node")
              + (three ? "." : "; use three tiers."));
    }
    return three;
  }

  private int leavesInPod() {
    return ports / 2 / rails;
  }

  private static PlanUnit standingFor(PlanUnit unit, int switches) {
    return switches > 1 ? unit.commented("Stands for " + switches + " switches.") : unit;
  }

  /** Full parts, then the rest. */
  private static List<Integer> split(int total, int each) {
    return IntStream.iterate(total, left -> left > 0, left -> left - each)
        .mapToObj(left -> Math.min(left, each))
        .toList();
  }
}
