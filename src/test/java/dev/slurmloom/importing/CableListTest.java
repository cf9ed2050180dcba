package dev.slurmloom.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.tree.CableOptions;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CableListTest {
  private static final Cluster EMPTY = Snapshot.of(Design.EMPTY).cluster();

  static ImportedCables read(String... texts) {
    return Imports.of(ImportOptions.NONE, texts).cables(EMPTY);
  }

  static List<String> cables(ImportedCables read) {
    return read.cabling().cables().stream().map(Cable::toString).toList();
  }

  static List<String> switches(ImportedCables read) {
    return read.cabling().devices().stream().filter(Device::isSwitch).map(Device::name).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a_device,a_port,b_device,b_port\nn1,ib0,sw1,7\n",
        "Cabling of hall 2\n\nFrom;From port;To;To port\nn1;ib0;sw1;7\n",
        "#Fields:StartDevice,StartPort,EndDevice,EndPort\nn1,ib0,sw1,Port 7\nSW1,Port 7,N1,ib0\n",
        "A-Node Name,A-Type,A-Port,Z-Node Name,Z-Type,Z-Port\nn1,Host,ib0,sw1,Switch,7\n",
        "From,Sort,Port,To,Sort,Port\nn1,Server,ib0,sw1,Leaf,7\n",
        "Z-Port,A-Node,Z-Node,A-Port\n7,n1.example.org,sw1,ib0\n",
        "Source,,Destination,\nHostname,Port,Hostname,Port\nn1,ib0,sw1,j7\n",
        "Switch Port\tHost\tSwitch\tHost Port\n7\tn1\tsw1\tib0\n",
        "Device,Interface,Peer device,Peer interface\nn1,ib0,sw1,7\n",
        "ID,Side A,Termination A,Termination B,Side B\n1,n1,ib0,7,sw1\n",
"""
side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name
n1,dcim.interface,ib0,sw1,dcim.interface,7
""",
        "graph G {\n // plan\n \"n1.example.org\":ib0 -- \"sw1\":\"7\" [x=1];\n sw1:1 -- sw1:2\n}\n"
      })
  void everyLayoutGivesTheSameCable(String list) {
    assertThat(cables(read(list))).containsExactly("n1 port ib0 to sw1 port 7");
  }

  @Test
  void aP2pSheetGivesAdaptersAndRacks() {
    ImportedCables read =
        read(
"""
Rack,U,Name,HCA/Port,Rack,Name,Name,Port
A1,3,x1,2,B1,40,y1,1/3
A1,9,x2,1,B1,40,y1,1/4
""");

    assertThat(cables(read))
        .containsExactly("x1 port mlx5_1 to y1 port 1/3", "x2 port mlx5_0 to y1 port 1/4");
    assertThat(read.cabling().devices())
        .map(Device::place)
        .containsExactly("A1, 3", "B1, 40", "A1, 9");
  }

  @Test
  void devicesOfOneNameInSeveralRacksAreNamedForTheirPlace() {
    ImportedCables read =
        read(
            """
            Rack,U,StartDevice,StartPort,EndDevice,EndPort,Speed
            R1,U3,Server 1 IB Port 1,IB Port 1,sw1,Port 1,200000
            R1,U9,Server 2 IB Port 1,IB Port 1,sw1,Port 2,200000
            R2,U3,Server 1 IB Port 1,IB Port 1,sw1,Port 3,200000
            R2,U9,Server 2 IB Port 1,IB Port 1,sw1,Port 4,200000
            """);

    assertThat(read.cabling().networks().getFirst().hosts())
        .containsExactly("R1-U3", "R1-U9", "R2-U3", "R2-U9");
    assertThat(read.cabling().cables()).allMatch(cable -> cable.gbps() == 200);
  }

  @Test
  void aSlipInOneListStaysOneBesideAnother() {
    String heading = "Rack,From,Port,To,Port\n";

    assertThat(
            switches(
                read(
                    heading + "R1,core1,1,leaf1,8\nR2,core1,1,leaf1,9\n",
                    heading
                        + "R1,n1,ib0,leaf1,1\nR1,n2,ib0,leaf1,2\n"
                        + "R2,n1,ib0,leaf1,3\nR2,n2,ib0,leaf1,4\n")))
        .containsExactly("core1", "leaf1");
  }

  @Test
  void ufmsDescriptionsGiveTheNamesThatADumpGives() {
    ImportedCables read =
        read(
            """
            #StartDevice,StartPort,EndDevice,EndPort
            MF0;a:MQM8700/U1,Port 1,x1 mlx5_0,Port 1
            MF0;a:MQM8700/U1,Port 2,x1 HCA-2,Port 2
            MF0;a:MQM8700/U1,Port 21,MF0;b:MCS8500/L03/U1,Port 1
            MF0;a:MQM8700/U1,Port 41,Mellanox Technologies Aggregation Node,Port 1
            """);

    assertThat(cables(read))
        .containsExactly(
            "a port 1 to x1 port mlx5_0",
            "a port 2 to x1 port HCA-2/2",
            "a port 21 to b-L03 port 1");
    assertThat(switches(read)).containsExactly("a", "b-L03");
    assertThat(read.notices()).anyMatch(notice -> notice.endsWith("left out: line 5."));
  }

  @Test
  void theCableAboveARepeatedHeadingIsNoPartOfIt() {
    String heading = ",Rack,From,Port,To,Port\n";

    assertThat(
            read(heading + "rack1,A1,n1,ib0,sw1,1\n" + heading + "rack2,B1,n2,ib0,sw1,2\n")
                .cabling()
                .devices())
        .map(Device::rack)
        .containsExactly("A1", "B1", "");
  }

  @Test
  void aRangeOfPortsIsNamed() {
    assertThat(read("From,Port,To,Port\nleaf1,33-36,spine1,1-4\n").notices())
        .contains(
            "input1: what looks like several ports is taken for one, with one cable: line 2.");
  }

  @Test
  void whatIsLeftOutIsNamedByLine() {
    ImportedCables read =
        read(
            """
            Device A,Termination A,Termination A Type,Device B,Termination B,Termination B Type,Owner
            n1,eth0,Interface,sw1,1,Interface,physics
            n1,P1,Power Port,pdu1,4,Power Outlet
            sw1,2,Interface,pp1,1,Front Port
            sw1,3,Interface
            sw1,4,Interface,sw1,5,Interface
            n2,eth0,Interface,sw1,1,Interface
            """);

    assertThat(cables(read)).hasSize(2);
    assertThat(String.join("\n", read.notices()))
        .contains("\"Owner\"", "circuit cables are left out: line 3.", "where they lead: line 4.")
        .contains("each end are left out: line 5.", "itself are left out: line 6.")
        .contains("more than one cable: lines 2, 7.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "n1,ib0,sw1,03-Jan|\"03-Jan\" is a date",
        "n1,ib0,sw1,3-janv.|\"3-janv.\" is a date",
        "n1,ib0,sw1,1月3日|\"1月3日\" is a date",
        "n1,ib0,sw1,1/3/2025 12:00:00 AM|\"1/3/2025 12:00:00 AM\" is a date",
        "n[1-4],ib0,sw1,2|\"n[1-4]\" is several devices",
        "n1,ib0,sw1,45660|45660 is a date's number",
        ",ib1,sw1,4|the row has a port, but no device under \"From\""
      })
  void aRowThatCannotBeRightIsRefused(String row, String cause) {
    assertThatThrownBy(() -> read("From,Port,To,Port\nn0,ib0,sw1,1\n" + row))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("input1:3: " + cause);
  }

  @Test
  void headingsThatAreNotUnderstoodAreNamedAndCanBeExplained() {
    String list = "Von,Buchse,Nach,Buchse\nn1,ib0,sw1,7\n";
    Map<String, String> said = Map.of("von", "a_device", "Nach", "b_device", "Buchse", "port");

    assertThatThrownBy(() -> read(list))
        .hasMessageContainingAll("\"Von\", \"Buchse\", \"Nach\"", "--column");
    assertThat(
            cables(
                Imports.of(
                        new ImportOptions(
                            NodeNameMap.EMPTY,
                            null,
                            null,
                            null,
                            false,
                            new CableOptions(said, List.of(), "")),
                        list)
                    .cables(EMPTY)))
        .containsExactly("n1 port ib0 to sw1 port 7");
    assertThatThrownBy(() -> read("From,From port,From interface,To\nn1,1,ib0,sw1\n"))
        .hasMessageContaining("\"From port\", \"From interface\" could each be the a_port column");
  }

  @Test
  void hostsAreToldFromSwitchesByShapeUnlessAListOfDevicesSays() {
    StringBuilder list = new StringBuilder("From,To\n");
    for (int host = 0; host < 12; host++) {
      list.append("x%d,y%d\nx%1$d,y%d\n".formatted(host, host / 6 * 2, host / 6 * 2 + 1));
    }
    IntStream.range(0, 4).forEach(leaf -> list.append("y" + leaf + ",top\n"));

    assertThat(switches(read(list.toString())))
        .containsExactlyInAnyOrder("y0", "y1", "y2", "y3", "top");
    assertThat(switches(read(list.toString(), "name,kind\ntop,host\n"))).doesNotContain("top");
  }

  @Test
  void aSwitchThatReachesEveryHostGetsANetworkOfItsOwn() {
    StringBuilder list = new StringBuilder("From,To\nleaf0,spine\nleaf1,spine\nsw9,spine\n");
    IntStream.range(0, 4)
        .forEach(host -> list.append("node%d,leaf%d\nnode%1$d,sw9\n".formatted(host, host / 2)));

    Cabling cabling = read(list.toString()).cabling();

    assertThat(cabling.network("fabric").orElseThrow().switches())
        .containsExactly("leaf0", "leaf1", "spine");
    assertThat(cabling.network("mgmt").orElseThrow().cables()).hasSize(5);
  }

  @Test
  void brokenDotIsRefusedWithItsLine() {
    assertThatThrownBy(() -> read("graph G {\n a:1 -- b:1\n a:2 -- ;\n}\n"))
        .hasMessageStartingWith("input1:3: ");
  }

  @Test
  void tooManyRowsAreRefusedBeforeTheyAreRead() {
    assertThatThrownBy(
            () ->
                read(
"""
From,To
a,b
"""
                        .repeat(Limits.CABLES + 1)))
        .hasMessageContaining("over the limit of 600,000 cables");
  }

  static SourceText workbook(Consumer<Worksheet> more) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "test", null)) {
      book.newWorksheet("Notes").value(0, 0, "Ask before you pull anything");
      Worksheet sheet = book.newWorksheet("Links");
      List<String> cells =
          List.of("Source", "Slot", "Port", "Destination", "Port", "n1", "ocp\t", "1", "sw1");
      for (int at = 0; at < cells.size(); at++) {
        sheet.value(13 + at / 5, 8 + at % 5, cells.get(at));
      }
      more.accept(sheet);
    }
    return new SourceText("plan.xlsx", bytes.toString(StandardCharsets.ISO_8859_1));
  }

  private static ImportedCables readWorkbook(Consumer<Worksheet> more) throws IOException {
    return new Import(ForeignFile.ofWorkbook(workbook(more)), ImportOptions.NONE).cables(EMPTY);
  }

  @Test
  void aWorkbookIsReadSheetBySheet() throws IOException {
    ImportedCables read = readWorkbook(sheet -> sheet.value(14, 12, 7.0));

    assertThat(cables(read)).containsExactly("n1 port ocp/1 to sw1 port 7");
    assertThat(read.notices())
        .anyMatch(notice -> notice.startsWith("plan.xlsx[Notes]: is not read"));
  }

  @Test
  void aDateCellIsRefusedWithItsSheetAndRow() {
    assertThatThrownBy(
            () ->
                readWorkbook(
                    sheet -> {
                      sheet.value(14, 12, LocalDate.of(2026, 1, 3));
                      sheet.style(14, 12).format("d-mmm").set();
                    }))
        .hasMessageStartingWith("plan.xlsx[Links]:15: \"2026-01-03\" is a date");
  }

  @Test
  void aWorkbookThatUnpacksToFarMoreThanItsSizeIsRefused() {
    assertThatThrownBy(() -> readWorkbook(sheet -> sheet.value(20, 0, "x".repeat(17 << 20))))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("over the limit of 16 MiB");
  }
}
