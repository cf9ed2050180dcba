package dev.slurmloom.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.workspace.open.InputPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DomainAndCloudImportTest {
  private static final String ONE = "11111111-2222-3333-4444-555555555555";
  private static final String NONE = "00000000-0000-0000-0000-000000000000";
  private static final String AWS =
      """
      {"Instances": [
        {"InstanceId": "i-0000000a", "NetworkNodes": ["nn-top", "nn-mid", "nn-x"]},
        {"InstanceId": "i-0000000b", "NetworkNodes": ["nn-top", "nn-mid", "nn-low", "nn-y"]},
        {"InstanceId": "i-0000000c", "NetworkNodes": ["nn-far", "nn-m2", "nn-z"]}
      ], "NextToken": "more"}
      """;

  @Test
  void aDomainIsAClusterUuidWithItsClique() {
    ImportResult imported =
        Imports.alone(
            "n1: %1$s, 1\nn3: %1$s, 2\nn2: %1$s, 1\nn1: %1$s, 1\nn4: %2$s, 0\nn5: %1$s, 1\nn5: %1$s, 2\n"
                .formatted(ONE, NONE),
            "[me@n6 ~]$ nvidia-smi -q\n"
                + "====NVSMI LOG====\n"
                + "  Fabric\n"
                + "    CliqueId : 2\n"
                + "    ClusterUUID : "
                + ONE);

    assertThat(Imports.lines(imported))
        .containsExactly("BlockName=nvl1 Nodes=n[1-2]", "BlockName=nvl2 Nodes=n[3,6]");
    assertThat(imported.notices())
        .contains(
            "In no NVLink domain, and so in no block: n4.",
            "With GPUs in several NVLink domains, and so in no block: n5.");
  }

  @Test
  void aClusterUuidOfZerosIsNoDomain() {
    assertThatThrownBy(
            () -> Imports.alone("<nvidia_smi_log>\n<clusterUuid>" + NONE + "</clusterUuid>"))
        .hasMessageContaining("shows no host in an NVLink domain");
  }

  @Test
  void instancesGoUnderTheirNetworkNodesByTheirMappedNames() {
    ImportResult imported = Imports.alone(AWS, "i-0000000a n1\nn2,i-0000000b\n");

    assertThat(Imports.lines(imported))
        .containsExactlyInAnyOrder(
            "SwitchName=nn-x Nodes=n1",
            "SwitchName=nn-y Nodes=n2",
            "SwitchName=nn-z Nodes=i-0000000c",
            "SwitchName=nn-low Switches=nn-y",
            "SwitchName=nn-mid Switches=nn-low,nn-x",
            "SwitchName=nn-top Switches=nn-mid",
            "SwitchName=nn-m2 Switches=nn-z",
            "SwitchName=nn-far Switches=nn-m2");
    assertThat(imported.notices())
        .contains(
            "input1: has a NextToken, so a page of instances is missing.",
            "The node-name map lacks i-0000000c.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"leaf1\", Mellanox, 0x00000000000000a1, LID 4|net_dump",
        "{ SW Ports:24 SystemGUID:00000000000000a1 NodeGUID:00000000000000a1 }|.lst",
        "Rate NodeGUID Port Type Name|Omni-Path",
        "GPU0 GPU1 CPU Affinity|topo -m",
        "'Chassis id: 0200.0000.0001\nPort id: Eth1/1'|without detail",
        "<lldp label=\"LLDP neighbors\">|lldpctl's XML",
        "infrastructures:|RacksDB"
      })
  void otherFormatsAreRefusedByName(String line, String name, @TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("input.csv"), line + "\n");

    assertThatThrownBy(() -> InputPaths.read(List.of(file)))
        .hasMessageContainingAll(name, "cannot be imported");
  }
}
