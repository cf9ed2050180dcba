package dev.slurmloom.importing;

import static dev.slurmloom.importing.CableListTest.cables;
import static dev.slurmloom.importing.CableListTest.read;
import static dev.slurmloom.importing.CableListTest.switches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.importing.cables.ImportedCables;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LldpImportTest {
  private static final String CISCO =
      """
      tor1# show lldp neighbors
      Device ID            Local Intf      Hold-time  Capability  Port ID
      a-very-long-name.example.org
                           Eth1/1          120        BR          Te1/1/1
      twenty-letters-of-itEth1/2           120                    eno1
      Desk phone 4         Eth1/3          120        T           0004.f2d1.0001
      Total entries displayed: 3
      """;

  static Stream<String> forms() {
    return Stream.of(
        """
        LLDP neighbors:
        Interface:    eno1.7, via: LLDP, RID: 1, Time: 0 day, 01:00:00
          Chassis:
            SysName:      tor1.example.org
          Port:
            PortID:       mac 02:00:00:00:00:01
            PortDescr:    swp4
        """,
        """
        lldp.eno1.7.via=LLDP
        lldp.eno1.7.chassis.name=tor1
        lldp.eno1.7.port.local=512
        lldp.eno1.7.port.descr=swp4
        """,
        """
        {"lldp": {"interface": {"eno1.7": {"via": "LLDP",
          "chassis": {"tor1": {"id": {"type": "mac", "value": "02:00:00:00:00:01"}}},
          "port": {"id": {"type": "ifname", "value": "swp4"}, "descr": "to n1"}}}}}
        """,
        """
        {"lldp": [{"interface": [{"name": "eno1.7", "via": "LLDP",
          "chassis": [{"name": [{"value": "tor1"}]}], "port": [{"id": [{"value": "swp4"}]}]}]}]}
        """);
  }

  @ParameterizedTest
  @MethodSource("forms")
  void everyFormIsReadAloneAndGathered(String output) {
    String rule = "-".repeat(15) + "\n";
    List<String> cable = List.of("n1 port eno1.7 to tor1 port swp4");

    assertThat(cables(read(output))).containsExactly("input1 port eno1.7 to tor1 port swp4");
    assertThat(cables(read("[root@n1 ~]# lldpctl\n" + output))).isEqualTo(cable);
    assertThat(cables(read(rule + "n1\n" + rule + output))).isEqualTo(cable);
    ImportedCables gathered =
        read(output.replaceAll("(?m)^", "n1: ") + "n2: bash: lldpctl: command not found\n");
    assertThat(cables(gathered)).isEqualTo(cable);
    assertThat(gathered.notices()).contains("These list no LLDP neighbour: n2.");
  }

  @Test
  void bothEndsMakeOneCableAndNameEachOther() {
    ImportedCables read =
        read(
            """
            a1>show lldp neighbors
            Port    Neighbor Device ID   Neighbor Port ID   TTL
            Et3/1   a2.example.org       Ethernet4/1        120
            Et5     localhost            0200.0000.0002     120
            Et6     localhost            0200.0000.0003     120
            a2>show lldp neighbors
            Port    Neighbor Device ID   Neighbor Port ID   TTL
            Et4/1   a1                   Ethernet3/1        120
            """,
            "n1: lldp.eth0.chassis.name=a1\nn1: lldp.eth0.port.ifname=Ethernet5\n");

    assertThat(cables(read))
        .containsExactly(
            "a1 port Ethernet3/1 to a2 port Ethernet4/1", "a1 port Ethernet5 to n1 port eth0");
    assertThat(switches(read)).containsExactly("a1", "a2");
    assertThat(read.notices()).anyMatch(notice -> notice.endsWith("are left out: line 5."));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        Local Interface    Parent Interface    Chassis Id          Port info     System Name
        p1                 -                   02:00:00:00:00:01   eno1          n1.example.org
        p2                 ae7                 02:00:00:00:00:02   Port 5        core
        {master:0}
        """,
        """
        Loc PortID    Rem Host Name   Rem Port Id   Rem Chassis Id
        -------------------------------------------------------------
        p1            n1              eno1          02:00:00:00:00:01
        p2            core            Port 5        02:00:00:00:00:02
        """,
        """
        Capability codes: (R) Router, (B) Bridge, (O) Other
        LocalPort    RemoteDevice    RemotePortID       Capability    RemotePortDescr
        -----------  --------------  -----------------  ------------  ---------------
        p1           n1              02:00:00:00:00:01                eno1
        p2           core            Port 5             BR            to tor1
        --------------------------------------------------
        Total entries displayed:  2
        """
      })
  void aTableIsReadByWhereItsHeadingsStand(String table) {
    assertThat(cables(read("admin@tor1> show lldp neighbors\n" + table)))
        .containsExactly("tor1 port p1 to n1 port eno1", "tor1 port p2 to core port Port 5");
    assertThatThrownBy(() -> read(table + "p3 n3 eno1\n")).hasMessageContaining("found: p3 n3");
  }

  @Test
  void aStrayLineInGatheredOutputIsPassedOverOrNamed() {
    String gathered = forms().findFirst().orElseThrow().replaceAll("(?m)^", "n1: ");

    assertThat(cables(read("Here it is\n" + gathered + "exit\n"))).hasSize(1);
    assertThatThrownBy(() -> read(gathered + "Et1 tor2 Et2 120\n"))
        .hasMessageStartingWith("input1:8: expected a host's name");
  }

  @Test
  void ciscosTableIsReadWithWrappedAndCutNames() {
    assertThat(cables(read(CISCO)))
        .containsExactly(
            "tor1 port Ethernet1/1 to a-very-long-name port TenGigabitEthernet1/1/1",
            "tor1 port Ethernet1/2 to twenty-letters-of-it port eno1",
            "tor1 port Ethernet1/3 to Desk phone 4 port 0004.f2d1.0001");
    assertThatThrownBy(() -> read(CISCO.replace("displayed: 3", "displayed: 4")))
        .hasMessage("input1:7: the switch counts 4 neighbours, but 3 could be read");
  }
}
