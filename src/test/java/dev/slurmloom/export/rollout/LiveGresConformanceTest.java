package dev.slurmloom.export.rollout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.conformance.RandomGresNode;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * Starts real daemons on seeded slips in gres.conf and cgroup.conf, and compares what becomes of
 * each node. -Dgres.rounds sets the starts for each release, and -Dgres.seed the seed.
 */
@Tag("conformance")
class LiveGresConformanceTest {
  private static final List<String> NODES = List.of("n1", "n2", "n3");

  /** As many as fit in the time that one live cluster is given. */
  private static final int ROUNDS_AT_ONCE = 10;

  private static final List<String> CGROUP_LINES =
      List.of(
          "CgroupAutomount=yes",
          "CgroupAutomount=maybe",
          "TaskAffinity=no",
          "ConstrainKmemSpace=no",
          "CgroupReleaseAgentDir=/etc/slurm",
          "AllowedDevicesFile=/etc/slurm/devices",
          "ConstrainCore=yes",
          "ConstrainCores=off",
          "constraincores = NO",
          "ConstrainCores=no ConstrainDevices=no",
          "MaxRAMPercent=98.5",
          "MaxRAMPercent=98%",
          "AllowedSwapSpace=1e1",
          "MinRAMSpace=30M",
          "MinRAMSpace=30",
          "MemorySwappiness=200",
          "MemorySwappiness=-1",
          "CgroupSlice=slurm.slice",
          "CgroupJobIdPaths=yes",
          "EnableExtraControllers=io",
          "SystemdTimeout=2s",
          "IgnoreSystemd=yes",
          "RootOwnedCgroups=yes",
          "ConstrainRAMSpace");

  private static final List<String> GRES_LINES =
      List.of(
          "AutoDetect=off",
          "AutoDetect=nvlm",
          "AutoDetect=off Name=scratch",
          "Name=scratch Count=10",
          "Name=gpu File=/dev/nvidia7",
          "Name=scratch NodeName=n1",
          "Type=a100 Name=gpu",
          "NodeName=elsewhere Name=gpu Typ=t4",
          "NodeName=elsewhere Name=gpu Count=x",
          "NodeName=n1 Name=gpu /dev/nvidia7");

  private static final String SCRIPT =
      """
      for node in n1 n2 n3; do for i in $(seq 0 7); do cp -a /dev/null "$CLUSTER/$node/dev/nvidia$i"; done; done
      for round in round*; do
        for node in n1 n2 n3; do ssh $node systemctl stop slurmd & done
        ssh head systemctl stop slurmctld
        wait
        rm -rf "$CLUSTER"/head/var/spool/slurmctld/*
        for host in head n1 n2 n3; do cp "$round"/* "$CLUSTER/$host/etc/slurm"; : >"$CLUSTER/$host/var/log/slurmd.log"; done
        if ! ssh head systemctl start slurmctld 2>/dev/null; then echo "$round=fatal fatal fatal"; continue; fi
        for node in n1 n2 n3; do ssh $node systemctl start slurmd 2>/dev/null & done
        wait
        states=
        for node in n1 n2 n3; do
          state=unknown
          while [[ $state == unknown* ]]; do
            state=stopped
            ssh $node systemctl is-active slurmd >/dev/null && state=$(ssh head sinfo -h -n $node -o %T)
          done
          states+=" ${state/inval/drained}"
        done
        echo "$round=$states"
        echo "$round.why=$(ssh head sinfo -h -N -o %N:%E | xargs -d '\\n') $(grep -h 'fatal' "$CLUSTER"/n?/var/log/slurmd.log | xargs -d '\\n')"
      done
      """;

  @ParameterizedTest
  @FieldSource("dev.slurmloom.export.rollout.LiveCluster#RELEASES")
  void nodesFareAsForetold(Release release, @TempDir Path temp) throws Exception {
    Random random = new Random(Long.getLong("gres.seed", 1) * 100 + release.ordinal());
    int rounds = Integer.getInteger("gres.rounds", 10);
    List<String> disagreements = new ArrayList<>();
    Map<String, Integer> seen = new TreeMap<>();
    for (int done = 0; done < rounds; done += ROUNDS_AT_ONCE) {
      Path folder = temp.resolve("from" + done);
      Map<String, Design> designs = new TreeMap<>();
      for (int round = done; round < Math.min(rounds, done + ROUNDS_AT_ONCE); round++) {
        Design design = randomDesign(random);
        designs.put("round" + round, design);
        for (DesignFile file : design.files().values()) {
          Folders.put(folder.resolve("round" + round).resolve(file.path()), file.source().raw());
        }
      }
      LiveCluster.Output output =
          new LiveCluster(folder, release).with("old", slurmConf("NodeName=n[1-3]\n")).run(SCRIPT);
      designs.forEach(
          (round, design) -> {
            List<Finding> findings = Findings.check(design, release).report().findings();
            List<String> foretold = NODES.stream().map(node -> fate(node, findings)).toList();
            output.words(round).forEach(fate -> seen.merge(fate, 1, Integer::sum));
            if (!foretold.equals(output.words(round))) {
              disagreements.add(
                  design.files().values().stream()
                          .map(file -> file.source().raw().replace(LiveCluster.SETTINGS, ""))
                          .toList()
                      + " foretold "
                      + foretold
                      + ", but "
                      + output
                          .text()
                          .lines()
                          .filter(line -> line.matches(round + "[.=].*"))
                          .toList());
            }
          });
    }
    System.out.printf(
        "Slurm %s in %d starts: nodes %s; %d disagreements%n",
        release, rounds, seen, disagreements.size());
    disagreements.forEach(System.out::println);
    assertThat(disagreements).isEmpty();
  }

  private static String slurmConf(String nodeLines) {
    return LiveCluster.SETTINGS
        + RandomGresNode.TYPES
        + "\nNodeName=DEFAULT Sockets=1 CoresPerSocket=4 RealMemory=100\n"
        + nodeLines
        + "PartitionName=all Nodes=ALL Default=YES\n";
  }

  private static Design randomDesign(Random random) {
    StringBuilder nodeLines = new StringBuilder();
    StringBuilder gresConf = new StringBuilder(sometimes(GRES_LINES, 6, random));
    for (String name : NODES) {
      RandomGresNode node = new RandomGresNode(random, name, 1, 4, List.of("off", "nvlm"));
      nodeLines.append("NodeName=").append(name).append(' ').append(node.gres()).append('\n');
      gresConf.append(node.gresConf());
    }
    return Designs.of(
        "slurm.conf", slurmConf(nodeLines.toString()),
        "gres.conf", gresConf.toString(),
        "cgroup.conf", "CgroupPlugin=disabled\n" + sometimes(CGROUP_LINES, 3, random));
  }

  private static String sometimes(List<String> lines, int oneIn, Random random) {
    return random.nextInt(oneIn) == 0 ? lines.get(random.nextInt(lines.size())) + "\n" : "";
  }

  private static String fate(String node, List<Finding> findings) {
    if (findings.stream().anyMatch(finding -> finding.severity() == Severity.FATAL)) {
      return "fatal";
    }
    List<Finding> errors =
        findings.stream()
            .filter(finding -> finding.severity() == Severity.ERROR)
            .filter(
                finding ->
                    finding.target().nodes().isEmpty() || finding.target().nodes().contains(node))
            .toList();
    if (errors.stream().anyMatch(finding -> finding.consequence().contains("slurmd does not"))) {
      return "stopped";
    }
    return errors.isEmpty() ? "idle" : "drained";
  }
}
