package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Puts seeded slips in gres.conf to real controllers, which read the file themselves for a CLOUD
 * node. -Dgres.count sets how many for each release, and -Dgres.seed the seed.
 */
@Tag("conformance")
class CloudGresConformanceTest {
  private static final String CLUSTER =
      """
      ClusterName=demo
      SlurmctldHost=head
      SelectType=select/cons_tres
      %s
      DefMemPerCPU=1
      NodeName=n1 RealMemory=100
      PartitionName=all Nodes=ALL Default=YES
      """
          .formatted(RandomGresNode.TYPES);

  @ParameterizedTest
  @FieldSource("dev.slurmloom.conformance.RealSlurm#RELEASES")
  void stopsAndComplainsWhereSlurmctldDoes(Release release) {
    Random random = new Random(Long.getLong("gres.seed", 1) * 100 + release.ordinal());
    int count = Integer.getInteger("gres.count", 40);
    List<String> disagreements = new ArrayList<>();
    int refused = 0;
    for (int i = 0; i < count; i++) {
      int sockets = 1 << random.nextInt(3);
      RandomGresNode node =
          new RandomGresNode(random, "g1", sockets, 4, List.of("nvml", "off", "nvlm"));
      String nodeLine =
          "NodeName=g1 State=CLOUD RealMemory=100 Sockets=%d CoresPerSocket=4 ThreadsPerCore=%d %s"
              .formatted(sockets, 1 + random.nextInt(2), node.gres());
      String gresConf =
          node.gresConf() + (random.nextInt(20) == 0 ? "NodeName=n1 Name=gpu Typ=t4\n" : "");
      RealSlurm.Reply reply =
          RealSlurm.of(release)
              .withSetting(nodeLine)
              .run(
                  Designs.of("slurm.conf", CLUSTER, "gres.conf", gresConf),
                  "grep -iE 'gres|gpu|autodetect' \"$SLURMCTLD_LOG\"");
      List<String> problems =
          Findings.problems(
              Findings.check(
                  Designs.of("slurm.conf", CLUSTER + nodeLine, "gres.conf", gresConf), release));
      if (!agree(problems, reply)) {
        disagreements.add(nodeLine + "\n" + gresConf + "has " + problems + ", but " + reply);
      }
      refused += reply.loads() ? 0 : 1;
    }
    System.out.printf(
        "slurmctld %s refused %d of %d gres.conf files; %d disagreements%n",
        release, refused, count, disagreements.size());
    assertThat(disagreements).isEmpty();
  }

  private static boolean agree(List<String> problems, RealSlurm.Reply reply) {
    boolean fatal = problems.stream().anyMatch(problem -> problem.startsWith("fatal"));
    if (fatal || !reply.loads()) {
      return fatal != reply.loads();
    }
    String log = reply.output();
    boolean detecting = problems.contains("warning autodetect-on-cloud");
    if (detecting || log.contains("Cannot use AutoDetect")) {
      return detecting == log.contains("Cannot use AutoDetect");
    }
    // slurmctld goes no further with a node than its first fault, so each is only implied.
    boolean faulty =
        problems.stream()
            .anyMatch(problem -> problem.startsWith("error") || problem.endsWith("gres-cores"));
    boolean badCores =
        log.contains("invalid GRES core specification") || log.contains("socket boundaries");
    return (!log.contains("file-less GPU")
            || problems.stream().anyMatch(problem -> problem.startsWith("error")))
        && (!badCores || faulty)
        && (badCores
            || problems.stream().noneMatch(problem -> problem.endsWith("gres-cores"))
            || problems.contains("error gres-not-covered"));
  }
}
