package dev.slurmloom.importing;

import static dev.slurmloom.importing.Imports.alone;
import static dev.slurmloom.importing.Imports.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.syntax.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableImportTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "node,switch,parent\nn1,leaf1,-\nn2,leaf1,N/A\nn3,leaf2,-\nn4,leaf2,N/A\n",
        "node,switch\nn1,leaf1\nn2,leaf1\u00A0\nn[3-4],leaf2\nTotal,4\n",
        "node,switch,parent\nn[1-2],leaf1,Not connected\nn[3-4],leaf2,Not connected\n",
        "node,switch,parent\nn1,leaf1,(blank)\nn2,leaf1,NaN\nn[3-4],leaf2,no uplink\n",
        "Hostname,IB Switch,Port\nn1,leaf1,1\nn2,leaf1,2\nn3,leaf2,1\nn4,leaf2,2\n",
        "Cabling; plan,,\r\n,,\r\nnode,switch,parent\r\nn[1-2],leaf1,\r\nn3 n4,leaf2,\r\n",
        "Room 2;;\nSWITCH;Node Name\nleaf1;n[1-2]\nleaf2;n[3-4]\n",
        "#,node,switch\n1,n[1-2],leaf1\n#2,n[3-4],leaf2\n",
        "# a, \"note\n# node,switch\nn[1-2],leaf1\n#n9,leaf9\nn[3-4],leaf2\n",
        "node,switch\nn[1-2],leaf1\nswitch,node\nleaf2,n[3-4]\n",
        "| node | switch |\n|---|---|\n| n[1-2] | leaf1 |\n| n[3-4] | leaf2 |\n",
        "> ```\n> node,switch\n> n[1-2],leaf1\n> n[3-4],leaf2\n> ```\n",
        "Room 2\nn[1-2]\tleaf1\nn[3-4]\tleaf2\n",
        "n[1-2],leaf1\rn[3-4],leaf2\r"
      })
  void givesWhatTheCleanTableGives(String table) {
    assertThat(lines(alone(table)))
        .containsExactly("SwitchName=leaf1 Nodes=n[1-2]", "SwitchName=leaf2 Nodes=n[3-4]");
  }

  @Test
  void aFourthColumnIsATier() {
    assertThat(lines(alone("node,switch,parent,core\nn1,a,pod1,top\nn2,b,pod2,top\n")))
        .contains("SwitchName=pod1 Switches=a", "SwitchName=top Switches=pod[1-2]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Node,Switch,Spine 1,Spine 2\nn1,a,s-1,s-2\n",
        "Node,Switch,Spines\nn1,a,\"s 1, s 2\"\n",
        "Node,Leaf,Core\nn1,a,s-[1-2]\n"
      })
  void aLeafMayHaveSeveralParents(String table) {
    assertThat(lines(alone(table)))
        .containsExactlyInAnyOrder(
            "SwitchName=a Nodes=n1", "SwitchName=s-1 Switches=a", "SwitchName=s-2 Switches=a");
  }

  @Test
  void namesThatDifferInOneAccentStayApart() {
    assertThat(lines(alone("node,switch\nn1,Süd\nn2,Säd\n"))).hasSize(2);
    assertThat(lines(alone("node,switch\nn1,Süd\nn2,Su\u0308d\n"))).hasSize(1);
  }

  @Test
  void aColumnOfTheDesignsPartitionsIsTakenForSwitchesOnlyUnderThatHeading() {
    Design design =
        Designs.of(
            "slurm.conf",
            Designs.TREE_SETTINGS
                + "NodeName=n[1-2]\nPartitionName=batch Nodes=n1\nPartitionName=gpu Nodes=n2\n");

    assertThatThrownBy(() -> Imports.into(design, "n1,batch\nn2,gpu\n"))
        .hasMessageContaining("column 2 has no heading, and seems to hold partitions");
    assertThat(lines(Imports.into(design, "node,switch\nn1,batch\nn2,gpu\n")))
        .contains("SwitchName=gpu Nodes=n2");
  }

  @Test
  void whatIsNotUsedIsNamed() {
    assertThat(alone("Plan\nnode,,switch,Pod\nn1,x,a,p\n#n2,x,a,p\n").notices())
        .containsExactly(
            "input1: columns that are not used: column 2, \"Pod\".",
            "input1: lines that are taken for a title, a total or a comment: 1, 4.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Device,Connected to,Uplink/n1,leaf1,top | 1 | headings "Device", "Connected to", "Uplink"
          Rechner,Verteiler/n1,leaf1 | 1 | headings "Rechner", "Verteiler"
          ID,Label,Here,Socket,There/1,C1,n1,ib0,leaf1 | 1 | headings "ID"
          0x1;1;FI;n1 hfi1_0;0x2;1;SW;a/0x3;1;FI;n2 hfi1_0;0x2;2;SW;a | 1 | Omni-Path
          Node,Host,Switch/n1,h1,a | 1 | "Node" and "Host" could both
          node,switch,parent,spine/n1,a,b,c | 1 | "parent" and "spine" could both
          node,switch,Uplink/n1,a,swp49 | 2 | heading "Uplink" could mean
          node,switch,parent/n1,a,s1,s2 | 2 | column 4 has no heading
          n1,a,b,c/n2,a,b,c | 1 | 4 columns
          n1,leaf1,1/n2,leaf1,2 | 1 | column 3 has no heading, and seems to hold numbers
          n1,idle/n2,mixed | 1 | states of nodes
          1545,RUNNING/1546,RUNNING | 1 | numbers
          leaf1,n1/leaf1,n2 | 1 | seems to hold switches
          top,a,n1/top,a,n2/top,b,n3 | 1 | repeats names
          node,switch/n1,top/n2,top. | 3 | one switch or two
          n1,a/node,switch/z1,a | 1 | the heading row is below it
          node,switch/n1,leaf1/n2,Leaf1 | 3 | one switch or two
          node,switch/node 1,a | 2 | one node or several
          node,switch/n1,#REF! | 2 | formula
          node,switch/n1,a/n2,"a/n3,a | 3 | not a table
          """)
  void whatCouldBeMisreadIsRefusedAtItsLine(String rows, int line, String cause) {
    assertThatThrownBy(() -> alone(rows.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("input1:" + line + ":")
        .hasMessageContaining(cause);
  }
}
