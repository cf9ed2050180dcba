package dev.slurmloom.generate;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.topology.UnitSplice;
import dev.slurmloom.generate.NamePatterns.Line;
import dev.slurmloom.generate.SwitchLayout.LeafSet;
import dev.slurmloom.generate.SwitchLayout.Trunk;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.LeafBandwidth;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sizes a folded Clos network of equal switches. Above the leaves it does not block: a pod's spines
 * give half their ports to leaves and half to cores. With several rails, the leaves that serve the
 * same nodes are one leaf to Slurm.
 *
 * @param down a leaf's ports to nodes
 * @param up its ports to spines
 * @param tiers 2, 3 or auto
 */
record FatTree(int nodes, int ports, int down, int up, int rails, String tiers) {
  private static final int MOST_RAILS_OF_A_RACK = 8;

  static FatTree plain(GeneratorValues values) {
    int ports = values.count(GeneratorParameter.PORTS);
    double blocking = values.ratio(GeneratorParameter.BLOCKING);
    // Rounding down never blocks more than was asked for.
    int down = Math.clamp((long) (ports * blocking / (blocking + 1) + 1e-9), 1, ports - 1);
    return of(values, down, 1);
  }

  static FatTree railOptimised(GeneratorValues values) {
    int ports = values.count(GeneratorParameter.PORTS);
    int rails = values.count(GeneratorParameter.RAILS);
    if (rails > ports / 2) {
      throw GeneratorValues.refusal(
          GeneratorParameter.RAILS,
          "switches of " + ports + " ports can join at most " + ports / 2);
    }
    return of(values, ports / 2, rails);
  }

  private static FatTree of(GeneratorValues values, int down, int rails) {
    int ports = values.count(GeneratorParameter.PORTS);
    return new FatTree(
        values.count(GeneratorParameter.NODES),
        ports,
        down,
        ports - down,
        rails,
        values.text(GeneratorParameter.TIERS));
  }

  /** What joins NVLink racks: in each, a leaf for each GPU of a node. */
  static SwitchLayout betweenRacks(List<PlanUnit> racks, int gpus, NamePatterns namer) {
    int each = racks.getFirst().nodes().size();
    int rails = Math.clamp(gpus, 1, MOST_RAILS_OF_A_RACK);
    int ports = 64;
    while (ports < 2 * each || ports * (ports / 2 / rails) < racks.size()) {
      ports *= 2;
    }
    FatTree tree = new FatTree(racks.size() * each, ports, each, each, rails, "auto");
    List<Integer> pods = tree.pods();
    return tree.layout(
        racks.stream()
            .map(rack -> new LeafSet(rack.nodes(), railsOf(rack.name(), rails), rack.name()))
            .toList(),
        namer.switches("spine#", Collections.nCopies(pods.size(), tree.spinesInPod())),
        tree.cores() == 0 ? List.of() : namer.switches("core#", List.of(tree.cores())).getFirst());
  }

  /** {@code merged} writes switches that have the same children as one. */
  Blueprint build(NamePatterns namer, boolean merged) {
    List<Integer> sizes = split(nodes, down);
    List<Integer> pods = pods();
    int spinesInPod = spinesInPod();
    int cores = cores();
    int spineLines = merged ? 1 : spinesInPod;
    int coreLines = merged ? Math.min(1, cores) : cores;
    Blueprint.requireSwitches(sizes.size() + (long) pods.size() * spineLines + coreLines);

    List<List<String>> leaves = namer.units(GeneratorParameter.LEAF_NAMES, pods);
    List<List<Line>> spines =
        namer.lines(GeneratorParameter.SPINE_NAMES, pods.size(), spineLines, spinesInPod);
    List<Line> tops =
        cores == 0
            ? List.of()
            : namer.lines(GeneratorParameter.CORE_NAMES, 1, coreLines, cores).getFirst();
    List<PlanUnit> units = new ArrayList<>();
    List<LeafSet> leafSets = new ArrayList<>();
    Iterator<List<String>> held = namer.nodes(sizes).iterator();
    for (String name : leaves.stream().flatMap(List::stream).toList()) {
      List<String> own = held.next();
      units.add(standingFor(PlanUnit.leaf(name, own), rails));
      leafSets.add(new LeafSet(own, rails == 1 ? List.of(name) : railsOf(name, rails), ""));
    }
    for (int pod = 0; pod < pods.size(); pod++) {
      for (Line spine : spines.get(pod)) {
        units.add(
            standingFor(PlanUnit.parent(spine.name(), leaves.get(pod)), spine.switches().size()));
      }
    }
    for (int core = 0; core < tops.size(); core++) {
      int plane = core % spineLines;
      List<String> children = spines.stream().map(pod -> pod.get(plane).name()).toList();
      units.add(standingFor(PlanUnit.parent(tops.get(core).name(), children), cores / coreLines));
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
            + (cores > 0 ? ", " + Words.count(cores, "core") : "")
            + (spineLines < spinesInPod ? "; equal switches are written as one" : ""),
        layout(leafSets, spines.stream().map(FatTree::switchesOf).toList(), switchesOf(tops)));
  }

  /** Each core has cables to the same spine of every pod. */
  private SwitchLayout layout(
      List<LeafSet> leafSets, List<List<String>> spines, List<String> cores) {
    int inPod = pods().getFirst();
    int planes = spinesInPod();
    List<Supplier<Stream<Trunk>>> trunks = new ArrayList<>();
    for (int set = 0; set < leafSets.size(); set++) {
      List<String> leaves = leafSets.get(set).leaves();
      List<String> above = spines.get(set / inPod);
      trunks.add(() -> Trunk.eachToEach(leaves, above, up / planes));
    }
    int inPlane = cores.size() / planes;
    for (List<String> pod : spines) {
      trunks.add(
          () ->
              IntStream.range(0, planes * inPlane)
                  .mapToObj(
                      at ->
                          new Trunk(
                              pod.get(at / inPlane),
                              cores.get(at % inPlane * planes + at / inPlane),
                              leavesInPod() * rails / inPlane)));
    }
    return new SwitchLayout(
        SwitchModel.withPorts(ports),
        down,
        leafSets,
        Stream.concat(spines.stream().flatMap(List::stream), cores.stream()).toList(),
        () -> trunks.stream().flatMap(Supplier::get));
  }

  /** How many of Slurm's leaves each pod has. */
  private List<Integer> pods() {
    return hasThreeTiers() ? split(leaves(), leavesInPod()) : List.of(leaves());
  }

  private int spinesInPod() {
    return hasThreeTiers() ? up : fewestAbove(leaves() * rails, up);
  }

  private int cores() {
    return hasThreeTiers() ? up * fewestAbove(pods().size(), leavesInPod() * rails) : 0;
  }

  /** Each must get an equal share of every switch's uplinks, or routes would be uneven. */
  private int fewestAbove(int switches, int uplinks) {
    return IntStream.rangeClosed(1, uplinks)
        .filter(above -> uplinks % above == 0 && (long) switches * (uplinks / above) <= ports)
        .findFirst()
        .orElseThrow();
  }

  private int leaves() {
    return Math.ceilDiv(nodes, down);
  }

  private boolean hasThreeTiers() {
    int leaves = leaves();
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

  private static List<String> railsOf(String name, int rails) {
    return IntStream.rangeClosed(1, rails).mapToObj(rail -> name + "-rail" + rail).toList();
  }

  private static List<String> switchesOf(List<Line> lines) {
    return lines.stream().flatMap(line -> line.switches().stream()).toList();
  }

  static PlanUnit standingFor(PlanUnit unit, int switches) {
    return unit.commented(UnitSplice.standsFor(switches));
  }

  /** Full parts, then the rest. */
  private static List<Integer> split(int total, int each) {
    return IntStream.iterate(total, left -> left > 0, left -> left - each)
        .mapToObj(left -> Math.min(left, each))
        .toList();
  }
}
