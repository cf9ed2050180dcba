package dev.slurmloom.edit.nodes;

import static dev.slurmloom.edit.Edited.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.Edited;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.release.Release;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HardwareEditsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CPUs=8 Sockets=2 CoresPerSocket=4                   | CORES   | 6      | CPUs=12 Sockets=2 CoresPerSocket=6
          Procs=4                                             | CORES   | 2      | Procs=8 CoresPerSocket=2 Sockets=4
          Sockets=2                                           | THREADS | 2      | Sockets=2 ThreadsPerCore=2
          CPUs=8 Sockets=2 CoresPerSocket=4 ThreadsPerCore=2  | SOCKETS | 1      | CPUs=4 Sockets=1 CoresPerSocket=4 ThreadsPerCore=2
          Boards=2 SocketsPerBoard=1                          | SOCKETS | 4      | Boards=2 SocketsPerBoard=2
          CPUs=1                                              | MEMORY  | 1.5 TiB | CPUs=1 RealMemory=1572864
          CPUs=1                                              | MEMORY  | 0100   | CPUs=1 RealMemory=100
          CPUs=1 Weight=4                                     | WEIGHT  | ''     | CPUs=1
          Feature=a                                           | FEATURES | b c,  | Feature=b,c
          """)
  void keysThatDependOnEachOtherStillAgree(
      String before, HardwareField field, String typed, String after) {
    assertThat(
            Edited.of("slurm.conf", "NodeName=n " + before + "\n")
                .after(HardwareEdits.set(names("n"), Map.of(field, typed)))
                .slurmConf())
        .isEqualTo("NodeName=n " + after + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "SOCKETS,0,above 0",
    "CORES,many,whole number",
    "MEMORY,-1,such as 256G",
    "SOCKETS,3,over 2 boards",
    "CORES,99999,at most",
    "WEIGHT,1.5,whole number"
  })
  void impossibleHardwareIsRefused(HardwareField field, String typed, String reason) {
    assertThat(
            Edited.of("slurm.conf", "NodeName=n Boards=2 SocketsPerBoard=1\n")
                .refusal(HardwareEdits.set(names("n"), Map.of(field, typed))))
        .contains(reason);
  }

  @Test
  void newNodesOverrideWhatADefaultLineWouldSpoil() {
    NodeSpec spec =
        NodeSpec.of(
            PastedNode.parse(
                "NodeName=x CPUs=8 Boards=1 SocketsPerBoard=1 CoresPerSocket=8 ThreadsPerCore=1"
                    + " TmpDisk=5\n"
                    + "UpTime=0-01:00:00"));
    Edited edited =
        Edited.of(
                "slurm.conf",
                "NodeName=DEFAULT CPUs=64 SocketsPerBoard=2 CoresPerSocket=32 ThreadsPerCore=1\n")
            .after(Additions.nodes("default", "n[1-2]", spec, List.of(), List.of()));
    assertThat(edited.slurmConf())
        .endsWith("NodeName=n[1-2] CoresPerSocket=8 SocketsPerBoard=1 CPUs=8 TmpDisk=5\n");
  }

  @Test
  void aSplitLineKeepsEachNodesAddressAndItsComment() {
    assertThat(
            Edited.of("slurm.conf", "NodeName=n[1-3] NodeAddr=10.0.0.[7-9] # rack 4\n")
                .after(HardwareEdits.set(names("n2"), Map.of(HardwareField.WEIGHT, "2")))
                .slurmConf())
        .isEqualTo(
            """
            NodeName=n[1,3] NodeAddr=10.0.0.[7,9] # rack 4
            NodeName=n2 NodeAddr=10.0.0.8 Weight=2
            """);
  }

  @Test
  void clearingAnInheritedFeatureCancelsItWhateverItsCase() {
    assertThat(
            Edited.of("slurm.conf", "NodeName=DEFAULT FEATURES=old\nNodeName=n features=new\n")
                .after(HardwareEdits.set(names("n"), Map.of(HardwareField.FEATURES, "")))
                .slurmConf())
        .endsWith("NodeName=n features=\"\"\n");
  }

  @Test
  void gresConfFollowsTheCountAndTheType() {
    Edited gpus =
        Edited.of(
            "slurm.conf",
            "GresTypes=gpu\nNodeName=g[1-3] Gres=gpu:a100:4\n",
            "gres.conf",
            "NodeName=g[1-3] Name=gpu Type=a100 File=/dev/nvidia[0-3]\n");
    assertThat(
            gpus.after(
                    HardwareEdits.set(names("g3"), Map.of(HardwareField.GRES, "gpu:h100:8")),
                    HardwareEdits.set(names("g1"), Map.of(HardwareField.GRES, "")))
                .text("gres.conf"))
        .isEqualTo(
            """
            NodeName=g2 Name=gpu Type=a100 File=/dev/nvidia[0-3]
            NodeName=g3 Name=gpu Type=h100 File=/dev/nvidia[0-7]
            """);
  }

  @Test
  void devicesOnSeveralLinesTakeTheNewTypeAndStayOnTheirSockets() {
    Edited campus = new Edited(Designs.sample("campus"), Release.V24_11);
    assertThat(
            campus
                .after(
                    HardwareEdits.set(
                        names("gpu[01-16]"), Map.of(HardwareField.GRES, "gpu:b200:8")))
                .text("gres.conf"))
        .isEqualTo(
            campus
                .text("gres.conf")
                .replace("h100", "b200")
                .replace("[0-1]", "[0-3]")
                .replace("[2-3]", "[4-7]"));
  }

  @Test
  void aTopologyAloneHasNoHardware() {
    assertThat(
            Edited.of("topology.conf", "SwitchName=s Nodes=n\n")
                .refusal(HardwareEdits.set(names("n"), Map.of(HardwareField.WEIGHT, "1"))))
        .contains("needs a slurm.conf");
  }
}
