package dev.slurmloom.rules;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A small random cluster, sound or broken, that a seed always gives again. No node is on two
 * leaves, since that takes real controllers down.
 */
public final class RandomCluster {
  private final Dice dice;
  private final Release release;
  private final List<String> nodes;
  private final List<String> conf =
      new ArrayList<>(List.of("ClusterName=demo", "SlurmctldHost=head", "DefMemPerCPU=1000"));
  private final List<String> files = new ArrayList<>();
  private final Map<String, RandomTopology> topologies = new LinkedHashMap<>();

  private RandomCluster(long seed, Release release) {
    this.dice = new Dice(seed);
    this.release = release;
    String pattern =
        dice.oneOf(List.of("n[1-%d]", "cn[01-%02d]", "gpu-a[001-%03d]", "r[1-2]n[1-%d]"));
    this.nodes = Hostlist.expand(pattern.formatted(dice.between(4, dice.percent(25) ? 48 : 20)));
  }

  public static Design of(long seed, Release release) {
    RandomCluster cluster = new RandomCluster(seed, release);
    cluster.writeSettings();
    cluster.writeTopologies();
    cluster.writeNodes();
    cluster.writePartitions();
    cluster.files.addAll(List.of("slurm.conf", String.join("\n", cluster.conf) + "\n"));
    return Designs.of(cluster.files.toArray(String[]::new));
  }

  private void writeSettings() {
    if (dice.percent(6)) {
      conf.addAll(List.of("SelectType=select/linear", "SelectTypeParameters=CR_Memory"));
    } else {
      boolean older = dice.percent(release == Release.V22_05 ? 25 : 1);
      conf.addAll(
          List.of(
              older ? "SelectType=select/cons_res" : "SelectType=select/cons_tres",
              "SelectTypeParameters=CR_Core_Memory" + (dice.percent(4) ? ",CR_LLN" : "")));
    }
    if (dice.percent(12)) {
      conf.add(
          "TopologyParam=" + dice.oneOf(List.of("TopoOptional", "Dragonfly", "SwitchAsNodeRank")));
    }
  }

  private void writeTopologies() {
    boolean yaml = dice.percent(release.has(Behaviour.TOPOLOGY_YAML) ? 55 : 3);
    if (!yaml || dice.percent(15)) {
      RandomTopology topology =
          topology(
              List.of(
                  TopologyKind.TREE,
                  TopologyKind.TREE,
                  TopologyKind.BLOCK,
                  TopologyKind.BLOCK,
                  TopologyKind.RING));
      files.addAll(List.of("topology.conf", topology.conf()));
      topologies.put(Topology.DEFAULT_NAME, topology);
      if (dice.percent(94)) {
        conf.add("TopologyPlugin=topology/" + topology.kind.plugin());
      }
    }
    if (yaml) {
      topologies.clear();
      StringBuilder text = new StringBuilder();
      for (int i = dice.between(1, 3); i > 0; i--) {
        RandomTopology topology = topology(List.of(TopologyKind.values()));
        topologies.put("t" + i, topology);
        text.append("- topology: t")
            .append(i)
            .append(dice.percent(40) ? "\n  cluster_default: true\n" : "\n")
            .append(topology.yaml());
      }
      files.addAll(List.of("topology.yaml", text.toString()));
    }
  }

  private RandomTopology topology(List<TopologyKind> kinds) {
    List<TopologyKind> offered =
        dice.percent(3) ? kinds : kinds.stream().filter(kind -> kind.existsOn(release)).toList();
    RandomTopology topology = new RandomTopology(dice, dice.oneOf(offered), nodes);
    if (dice.percent(22)) {
      topology.spoil();
    }
    return topology;
  }

  private void writeNodes() {
    for (List<String> line : dice.runs(nodes, 2, 12)) {
      conf.add(
          "NodeName="
              + Hostlist.fold(line)
              + " CPUs="
              + dice.oneOf(List.of(2, 4, 4))
              + " RealMemory=8000"
              + (dice.percent(30) ? " Feature=fast" : "")
              + (dice.percent(15) ? " Weight=" + dice.between(2, 3) : "")
              + (dice.percent(7) ? " State=FUTURE" : "")
              + (release.has(Behaviour.TOPOLOGY_ON_NODE_LINE) && dice.percent(8)
                  ? placement()
                  : ""));
    }
    if (dice.percent(3)) {
      conf.add("NodeName=" + dice.oneOf(nodes) + " CPUs=4 RealMemory=8000");
    }
  }

  private String placement() {
    String name = dice.oneOf(List.copyOf(topologies.keySet()));
    return " Topology=" + name + ":" + topologies.get(name).place();
  }

  private void writePartitions() {
    conf.add("NodeSet=quick Feature=fast Nodes=" + dice.oneOf(nodes));
    conf.add("PartitionName=all Nodes=ALL Default=YES");
    for (int i = dice.between(1, 2); i > 0; i--) {
      conf.add(
          "PartitionName=p"
              + i
              + " Nodes="
              + members()
              + (dice.percent(15) ? " MaxNodes=" + dice.between(1, 8) : "")
              + (dice.percent(10) ? " MinNodes=" + dice.between(2, 5) : "")
              + (dice.percent(8) ? " LLN=YES" : "")
              + (dice.percent(release.has(Behaviour.TOPOLOGY_YAML) ? 60 : 1)
                  ? " Topology=" + dice.oneOf(List.copyOf(topologies.keySet()))
                  : ""));
    }
  }

  private String members() {
    String some =
        Hostlist.fold(
            dice.percent(50) ? dice.oneOf(dice.runs(nodes, 2, 14)) : dice.someOf(nodes, 70));
    List<String> extras =
        release.has(Behaviour.HOSTLIST_FUNCTIONS)
            ? List.of(
                "quick",
                "feature{fast}",
                "switch{s1}",
                "block{b1}",
                "switchwith{" + dice.oneOf(nodes) + "}",
                "blockwith{" + dice.oneOf(nodes) + "}")
            : List.of("quick");
    return (some.isEmpty() ? nodes.getFirst() : some)
        + (dice.percent(20) ? "," + dice.oneOf(extras) : "")
        + (dice.percent(2) ? ",gone1" : "");
  }
}
