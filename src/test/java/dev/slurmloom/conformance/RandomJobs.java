package dev.slurmloom.conformance;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A seeded cluster of mixed hardware, and jobs to submit to it. */
record RandomJobs(String slurmConf, Design design, List<String> jobs) {
  private static final String TREE =
      """
      SwitchName=s1 Nodes=a[1-4]
      SwitchName=s2 Nodes=b[1-3],c[1-2]
      SwitchName=s3 Nodes=g[1-2]
      SwitchName=top Switches=s[1-3]
      SwitchName=apart Nodes=h[1-2]
      """;
  private static final String BLOCKS =
      """
      BlockName=k1 Nodes=a[1-3]
      BlockName=k2 Nodes=b[1-3]
      BlockName=k3 Nodes=a4,c[1-2]
      BlockName=k4 Nodes=h[1-3]
      BlockSizes=3,6
      """;
  private static final List<String> MEMBERS =
      List.of("ALL", "a[1-4],b[1-3],c[1-2]", "c[1-2],g[1-2],h[1-3]", "h[1-3]");

  static RandomJobs of(long seed, Release release, int count) {
    Dice dice = new Dice(new SplittableRandom(seed));
    boolean linear = dice.oneIn(10);
    String topology =
        linear
            ? ""
            : dice.pick("", "", "tree", release.has(Behaviour.BLOCK_SIZES) ? "block" : "tree");
    StringBuilder conf =
        new StringBuilder("ClusterName=mixed\nSlurmctldHost=head\nGresTypes=gpu\n");
    String unit =
        dice.pick(
            "CR_Core_Memory",
            "CR_Core_Memory",
            "CR_Core_Memory",
            "CR_CPU_Memory",
            "CR_Socket_Memory",
            "CR_Core",
            "CR_Core_Memory,CR_ONE_TASK_PER_CORE");
    conf.append(
        linear
            ? "SelectType=select/linear\n" + dice.maybe(2, "SelectTypeParameters=CR_Memory\n")
            : "SelectType=select/cons_tres\nSelectTypeParameters=" + unit + "\n");
    // 22.05 learns which cores are reserved from slurmd, and none runs here.
    boolean mayReserveCores = release != Release.V22_05 && !unit.contains("Socket");
    conf.append(topology.isEmpty() ? "" : "TopologyPlugin=topology/" + topology + "\n");
    conf.append(dice.maybe(3, "EnforcePartLimits=ALL\n", "EnforcePartLimits=ANY\n"));
    conf.append(
        dice.maybe(2, "DefMemPerCPU=1000\n", "DefMemPerCPU=2048\n", "DefMemPerNode=8000\n"));
    conf.append(
        """
        NodeName=DEFAULT Sockets=2 ThreadsPerCore=1
        NodeName=a[1-4] CoresPerSocket=6 RealMemory=24576 Features=old,eth %s
        NodeName=b[1-3] CoresPerSocket=10 RealMemory=65536 Features=mid,ib %s
        NodeName=c[1-2] CoresPerSocket=12 RealMemory=262144 Features=big,ib %s
        NodeName=g[1-2] CoresPerSocket=8 RealMemory=131072 Features=mid,ib Gres=gpu:v100:4 %s
        NodeName=h[1-3] CoresPerSocket=6 ThreadsPerCore=2 RealMemory=49152 Features=old,eth %s
        """
            .formatted(
                dice.maybe(4, "Weight=5"),
                dice.maybe(3, "MemSpecLimit=4096"),
                dice.maybe(3, "Weight=10"),
                mayReserveCores ? dice.maybe(4, "CoreSpecCount=2") : "",
                dice.maybe(4, "CPUs=12")));
    for (int i = 0; i < MEMBERS.size(); i++) {
      conf.append(
          "PartitionName=p"
              + i
              + " Nodes="
              + MEMBERS.get(i)
              + (i == 0 ? " Default=YES" : "")
              + settings(dice)
              + "\n");
    }
    Design design =
        Designs.of(
            "slurm.conf",
            conf.toString(),
            "topology.conf",
            topology.equals("block") ? BLOCKS : TREE);
    return new RandomJobs(
        conf.toString(), design, Stream.generate(() -> job(dice, topology)).limit(count).toList());
  }

  private static String settings(Dice dice) {
    return dice.maybe(
            2,
            " DefMemPerCPU=2048",
            " DefMemPerCPU=3000",
            " DefMemPerCPU=500",
            " DefMemPerNode=30000")
        + dice.maybe(5, " MaxMemPerCPU=4096", " MaxMemPerNode=60000")
        + dice.maybe(
            3,
            " OverSubscribe=EXCLUSIVE",
            " OverSubscribe=FORCE:1",
            " OverSubscribe=FORCE:2",
            " OverSubscribe=YES:2")
        + dice.maybe(4, " MaxNodes=1", " MaxNodes=3", " MinNodes=2")
        + dice.maybe(2, " MaxTime=04:00:00")
        + dice.maybe(10, " MaxCPUsPerNode=10")
        + dice.maybe(8, " DefMemPerGPU=16000", " DefCpuPerGPU=3")
        + dice.maybe(4, " PriorityTier=5");
  }

  private static String job(Dice dice, String topology) {
    return (dice.maybe(2, " -p p1", " -p p2", " -p p3", " -p p1", " -p p2", " -p p3,p1")
            + size(dice)
            + dice.maybe(3, " -c 2", " -c 3", " -c 4", " -c 8", " -c 16")
            + dice.maybe(
                2,
                " --mem=0",
                " --mem=4G",
                " --mem=30G",
                " --mem=100G",
                " --mem-per-cpu=1G",
                " --mem-per-cpu=2500",
                " --mem-per-cpu=6G")
            + dice.maybe(4, " --exclusive", " --exclusive", " --oversubscribe", " --exclusive=user")
            + dice.maybe(
                4,
                " -w a2",
                " -w b1,c2",
                " -w h1",
                " -x a[1-3]",
                " -x b[1-3],c1",
                " -C ib",
                " -C old|big",
                " -C mid&ib",
                " -C [old|mid]")
            + dice.maybe(
                8, " --gres=gpu:1", " --gres=gpu:v100:2", " --gpus-per-node=4", " --gres=gpu:5")
            + dice.maybe(6, " -t 30", " -t 4:00:00", " -t 1-0")
            + (topology.equals("block")
                ? dice.maybe(8, " --segment=1", " --segment=2", " --segment=3")
                : dice.maybe(12, " --switches=3")))
        .strip();
  }

  private static String size(Dice dice) {
    int nodes = Integer.parseInt(dice.pick("1", "1", "2", "2", "3", "4", "6", "12"));
    int perNode = Integer.parseInt(dice.pick("1", "2", "3", "5", "12"));
    return dice.pick(
        "",
        " -N " + nodes,
        " -N " + nodes + "-" + (nodes + 2),
        " -n " + nodes * perNode,
        " -N " + nodes + " -n " + dice.pick("2", "7", "16", "40"),
        " -N " + nodes + " --ntasks-per-node=" + perNode,
        " -n " + nodes * perNode + " --ntasks-per-node=" + perNode);
  }
}
