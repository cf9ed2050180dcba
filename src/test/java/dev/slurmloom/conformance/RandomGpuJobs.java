package dev.slurmloom.conformance;

import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Draws a cluster with three kinds of GPU node, and jobs that use GPUs and the rarer options. */
final class RandomGpuJobs {
  private static final String LICENSES = "Licenses=solver:4,viewer";

  /** Only backfill lowers a time limit towards --time-min, so it must come round quickly. */
  private static final String QUICK_SCHEDULER =
      "SchedulerParameters=bf_interval=1,batch_sched_delay=0";

  private static final String TREE =
      """
      SwitchName=s1 Nodes=c[1-3],k[1-2]
      SwitchName=s2 Nodes=g[1-4]
      SwitchName=s3 Nodes=h[1-3]
      SwitchName=top Switches=s[1-3]
      """;
  private static final String BLOCKS =
      """
      BlockName=b1 Nodes=g[1-4]
      BlockName=b2 Nodes=h[1-3],k1
      BlockName=b3 Nodes=c[1-3],k2
      BlockSizes=4,8
      """;
  private static final List<String> MEMBERS =
      List.of("ALL", "g[1-4]", "g[1-4],h[1-3]", "h[1-3],k[1-2]");

  private final Dice dice;

  private final String topology;
  private final String extraLine;
  private final StringBuilder gresConf = new StringBuilder();
  private final List<String> gpuTypes = new ArrayList<>(List.of("a100"));

  private RandomGpuJobs(long seed, Release release) {
    this.dice = new Dice(new SplittableRandom(seed));

    this.extraLine = extraLine(seed);
    this.topology =
        dice.pick("", "", "tree", release.has(Behaviour.BLOCK_SIZES) ? "block" : "tree");
  }

  /** The one line that the controller gets beside nodes, partitions and selection. */
  static String extraLine(long seed) {
    return seed % 2 == 0 ? LICENSES : QUICK_SCHEDULER;
  }

  static RandomJobs of(long seed, Release release, int count) {
    RandomGpuJobs draw = new RandomGpuJobs(seed, release);
    String conf = draw.slurmConf();
    return new RandomJobs(
        conf,
        Designs.of(
            "slurm.conf",
            conf,
            "gres.conf",
            draw.gresConf.toString(),
            "topology.conf",
            draw.topology.equals("block") ? BLOCKS : TREE),
        Stream.generate(draw::job).limit(count).toList());
  }

  private String slurmConf() {
    StringBuilder conf =
        new StringBuilder(
            """
            ClusterName=gpus
            SlurmctldHost=head
            GresTypes=gpu,scratch
            SelectType=select/cons_tres
            """);
    conf.append(extraLine + "\nSelectTypeParameters=")
        .append(dice.oneIn(3) ? dice.pick("CR_CPU_Memory", "CR_Core") : "CR_Core_Memory")
        .append('\n')
        .append(topology.isEmpty() ? "" : "TopologyPlugin=topology/" + topology + "\n")
        .append(dice.maybe(3, "EnforcePartLimits=ALL\n", "EnforcePartLimits=ANY\n"))
        .append(dice.pick("", "DefMemPerCPU=1000\n", "DefMemPerCPU=2000\n", "DefMemPerNode=8000\n"))
        .append(nodes("c[1-3]", "intel,eth", 0, ""))
        .append(nodes("g[1-4]", "amd,ib", dice.number(2, 4, 4, 8), "a100"))
        .append(nodes("h[1-3]", "intel,ib", dice.number(4, 8), dice.pick("h100", "a100", "")))
        .append(nodes("k[1-2]", "amd,eth", dice.number(1, 2, 3), dice.pick("t4", "", "t4+l40")));
    for (int i = 0; i < MEMBERS.size(); i++) {
      conf.append("PartitionName=p%d Nodes=%s".formatted(i, MEMBERS.get(i)))
          .append(i == 0 ? " Default=YES" : "")
          .append(dice.maybe(4, " DefCpuPerGPU=2", " DefCpuPerGPU=4"))
          .append(dice.maybe(4, " DefMemPerGPU=16000", " DefMemPerCPU=3000"))
          .append(dice.maybe(10, " MaxMemPerCPU=8192", " MaxMemPerNode=100000"))
          .append(dice.maybe(8, " OverSubscribe=EXCLUSIVE"))
          .append(dice.maybe(8, " MaxNodes=1", " MaxNodes=3"))
          .append(dice.maybe(2, " MaxTime=04:00:00"))
          .append('\n');
    }
    return conf.toString();
  }

  /** A node line, and its lines in gres.conf. Types with a + between them share the node. */
  private String nodes(String names, String features, int gpus, String types) {
    List<String> gres = new ArrayList<>();
    int device = 0;
    for (String type : gpus == 0 ? new String[0] : types.split("\\+", -1)) {
      gres.add("gpu:" + (type.isEmpty() ? "" : type + ":") + gpus);
      gresConf.append(
          "NodeName=%s Name=gpu%s File=/dev/nvidia[%d-%d]\n"
              .formatted(names, type.isEmpty() ? "" : " Type=" + type, device, device + gpus - 1));
      device += gpus;
      if (!type.isEmpty()) {
        gpuTypes.add(type);
      }
    }
    if (dice.oneIn(2)) {
      gres.add("scratch:100G");
      gresConf.append("NodeName=" + names + " Name=scratch Count=100G Flags=CountOnly\n");
    }
    return "NodeName=%s Sockets=%d CoresPerSocket=%d ThreadsPerCore=%d RealMemory=%d Features=%s%s%s%s\n"
        .formatted(
            names,
            dice.number(1, 2, 2, 2, 4),
            dice.number(4, 6, 8, 16),
            dice.number(1, 1, 2),
            dice.number(64000, 128000, 256000),
            features,
            gres.isEmpty() ? "" : " Gres=" + String.join(",", gres),
            dice.maybe(2, " TmpDisk=10000", " TmpDisk=50000"),
            dice.maybe(5, " Weight=10"));
  }

  private String job() {
    String partition = dice.pick("", " -p p1", " -p p2", " -p p3");
    // Only once slurmd has reported a node's devices do GPUs of two types add up.
    boolean mixed = gpuTypes.contains("l40") && (partition.isEmpty() || partition.endsWith("p3"));
    String gpus = dice.oneIn(5) ? "" : gpus(mixed);
    return (partition
            + size()
            + gpus
            + cpus(!gpus.isEmpty())
            + memory(!gpus.isEmpty())
            + dice.maybe(10, " --exclusive")
            + (dice.oneIn(gpus.isEmpty() ? 2 : 8) ? layout() : "")
            + (dice.oneIn(gpus.isEmpty() ? 2 : 8) ? constraint() : "")
            + (dice.oneIn(gpus.isEmpty() ? 2 : 5) ? other() : "")
            + (topology.equals("block") && dice.oneIn(5)
                ? " --segment=" + dice.number(1, 2) + dice.maybe(3, " --spread-segments")
                : ""))
        .strip();
  }

  private String size() {
    int nodes = dice.number(1, 1, 1, 2, 2, 3, 4);
    int perNode = dice.number(1, 2, 4, 4, 8);
    return dice.oneIn(15)
        ? dice.pick(" -N 1,2,4", " -N 2-6:2", " -N 1,3-4") + dice.maybe(2, " -n 8", " -n 24")
        : dice.pick(
            "",
            "",
            " -N " + nodes,
            " -N " + nodes + dice.maybe(2, "-" + (nodes + 2)),
            " -n " + nodes * perNode,
            " -n " + dice.number(1, 2, 3, 6),
            " -N " + nodes + " -n " + dice.number(2, 4, 7, 16),
            " -N " + nodes + " --ntasks-per-node=" + perNode,
            " -N " + nodes + " --ntasks-per-node=" + perNode,
            " -n " + nodes * perNode + " --ntasks-per-node=" + perNode);
  }

  private String gpus(boolean typed) {
    String type = typed || dice.oneIn(4) ? dice.pick(gpuTypes.toArray(String[]::new)) + ":" : "";
    String perNode = type + dice.number(1, 1, 2, 2, 3, 4, 4, 8);
    String inAll = " --gpus=" + type + dice.number(1, 2, 2, 3, 4, 4, 6, 8, 9, 16);
    String perTask = " --gpus-per-task=" + type + dice.number(1, 1, 1, 2, 4);
    String perSocket =
        " --gpus-per-socket="
            + type
            + dice.number(1, 2)
            + " --sockets-per-node="
            + dice.number(1, 2);
    return (dice.oneIn(8)
            ? dice.pick(
                inAll + " --gpus-per-node=" + perNode,
                inAll + perTask,
                perTask + " --gres=gpu:" + perNode,
                " --gres=gpu:" + perNode + ",scratch:" + dice.pick("10G", "200GB"),
                " --gres=gpu:t4:1,gpu:l40:1",
                perSocket)
            : dice.pick(
                " --gres=gpu:" + perNode, " --gpus-per-node=" + perNode, inAll, inAll, perTask))
        + dice.maybe(10, " --ntasks-per-gpu=1", " --ntasks-per-gpu=2", " --ntasks-per-gpu=4");
  }

  private String cpus(boolean withGpus) {
    return dice.oneIn(withGpus ? 5 : 40)
        ? " --cpus-per-gpu=" + dice.number(1, 2, 4, 6, 12)
        : dice.maybe(3, " -c 2", " -c 3", " -c 4", " -c 8");
  }

  private String memory(boolean withGpus) {
    return dice.oneIn(withGpus ? 6 : 40)
        ? " --mem-per-gpu=" + dice.pick("8G", "20G", "60G")
        : dice.maybe(
            3, " --mem=0", " --mem=16G", " --mem=100G", " --mem-per-cpu=1G", " --mem-per-cpu=6G");
  }

  private String layout() {
    return dice.pick(
        " --sockets-per-node=" + dice.number(1, 2, 4),
        " --cores-per-socket=" + dice.number(2, 6, 16),
        " --threads-per-core=" + dice.number(1, 1, 2),
        " -B " + dice.pick("2", "2:4", "1:8:1", "2:*:2"),
        " --mincpus=" + dice.number(2, 12, 32),
        " --ntasks-per-socket=" + dice.number(1, 2, 4),
        " --ntasks-per-core=" + dice.number(1, 2),
        " --hint=" + dice.pick("nomultithread", "nomultithread", "multithread"));
  }

  private String constraint() {
    return " -C "
        + dice.pick(
            "ib",
            "amd&ib",
            "intel|amd",
            "[ib|eth]",
            "(amd|intel)&ib",
            "amd*2",
            "[amd*1&intel*1]",
            "[(amd&ib)*2&intel*1]",
            "[(amd&ib)|(intel&ib)]",
            "amd&eth|intel",
            "amd*1&intel*1",
            "ib&[amd|intel]");
  }

  private String other() {
    return dice.pick(
        " --tmp=" + dice.pick("5000", "20G"),
        " -L " + dice.pick("solver", "solver:4,viewer", "solver:5", "viewer:2"),
        " -t "
            + dice.pick("30", "1-0")
            + (extraLine.equals(QUICK_SCHEDULER)
                ? dice.pick("", " --time-min=20", " --time-min=5:00:00")
                : ""),
        " -t 60 --deadline=now+" + dice.pick("10minutes", "2hours"),
        " -w " + dice.pick("g1", "g[1-2]", "h2", "g3,h1"),
        " -x " + dice.pick("g[1-3]", "h[1-2],k1"),
        dice.pick(" --contiguous", " --use-min-nodes", " --gres-flags=enforce-binding"),
        " -m " + dice.pick("block", "cyclic", "block:block"));
  }
}
