package dev.slurmloom.export.rollout;

import java.util.List;
import java.util.SplittableRandom;

/** A small cluster, one to three edits of it, and jobs to run there, all from a seed. */
record RandomChange(String before, String after, List<String> edits, List<String> jobs) {
  private static final String CLUSTER =
      LiveCluster.SETTINGS
          + """
          NodeName=DEFAULT RealMemory=500
          NodeName=n1 CPUs=4 Features=fast
          NodeName=n2 CPUs=2 Weight=5
          NodeName=n3 CPUs=4
          PartitionName=batch Nodes=ALL Default=YES
          PartitionName=debug Nodes=n[1-2] MaxTime=600
          PartitionName=short Nodes=n2 MaxTime=60
          """;

  /** The text to replace, and what takes its place. An empty first part adds a line. */
  private static final List<String> EDITS =
      List.of(
          "PartitionName=debug|PartitionName=test",
          "PartitionName=short Nodes=n2 MaxTime=60|",
          "|PartitionName=long Nodes=n1",
          "debug Nodes=n[1-2]|debug Nodes=n2",
          "MaxTime=600|MaxTime=900",
          "NodeName=n3 CPUs=4|",
          "|NodeName=n4 CPUs=4",
          "n2 CPUs=2|n2 CPUs=4",
          "n1 CPUs=4|n1 CPUs=2",
          "n3 CPUs=4|n3 Sockets=4 CoresPerSocket=1",
          "n1 CPUs=4|n1 CPUs=4 Sockets=1 CoresPerSocket=4",
          "n2 CPUs=2|n2 CPUs=8",
          "RealMemory=500|RealMemory=600",
          "Features=fast|Features=fast,big",
          "Weight=5|Weight=50",
          "DefMemPerCPU=10|DefMemPerCPU=20",
          "|# Only a comment",
          "|MaxJobCount=5000",
          "|SlurmctldPort=7000",
          "|SlurmdPort=7001",
          "|SlurmctldHost=head2",
          "|SelectTypeParameters=CR_CPU_Memory",
          "select/cons_tres|select/linear",
          "|JobSubmitPlugins=not_installed",
          "|Licenses=solver:4");

  private static final List<String> JOBS =
      List.of(
          "-n1",
          "-n1 -w n1",
          "-n1 -w n2",
          "-n1 -w n3",
          "-N2",
          "-n1 -p debug",
          "-n1 -p short",
          "-n1 -p batch,debug",
          "-n1 -H",
          "-n1 -H -p debug",
          "-n1 -H -p batch,short",
          "-n1 -H -w n3",
          "-n1 -H -x n3",
          "-N3 --exclusive");

  static RandomChange of(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> edits = draw(EDITS, 1 + random.nextInt(3), random);
    String after = CLUSTER;
    for (String edit : edits) {
      String[] parts = edit.split("\\|", -1);
      after = parts[0].isEmpty() ? after + parts[1] + "\n" : after.replace(parts[0], parts[1]);
    }
    if (after.contains("select/linear")) {
      after = after.replace("CR_CPU_Memory", "CR_Memory");
    }
    return new RandomChange(CLUSTER, after, edits, draw(JOBS, 1 + random.nextInt(4), random));
  }

  private static List<String> draw(List<String> from, int count, SplittableRandom random) {
    return random.ints(0, from.size()).distinct().limit(count).mapToObj(from::get).toList();
  }
}
