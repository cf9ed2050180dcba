package dev.slurmloom.importing;

import static dev.slurmloom.importing.Imports.alone;
import static dev.slurmloom.importing.Imports.into;
import static dev.slurmloom.importing.Imports.lines;
import static dev.slurmloom.importing.Imports.remarks;
import static dev.slurmloom.importing.Imports.withNodes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.tree.CableOptions;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.importing.tree.LeafBandwidth;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.imported.ImportRemark.Kind;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DumpImportTest {
  private static final List<String> SMALL =
      List.of(
          "SwitchName=leaf1 Nodes=n[1-4]",
          "SwitchName=leaf2 Nodes=n[5-8]",
          "SwitchName=spine1 Switches=leaf[1-2]");

  @ParameterizedTest
  @EnumSource(Rack.Tool.class)
  void everyToolGivesTheSameTreeHoweverItWasSaved(Rack.Tool tool) {
    String dump = Rack.small().print(tool);
    String pasted =
        "\uFEFF[root@head ~]# sudo scan\nibwarn: [412] mad_rpc: timed out\n"
            + dump
            + "[root@head ~]# ";

    for (String text : List.of(dump, "\uFEFF" + dump.strip(), pasted.replace("\n", "\r\n"))) {
      ImportResult imported = alone(text);
      assertThat(lines(imported)).isEqualTo(SMALL);
      assertThat(imported.remarks()).isEmpty();
      assertThat(imported.blocking())
          .extracting(LeafBandwidth::ratio)
          .containsExactly("2:1", "2:1");
    }
  }

  @Test
  void aCommentKeepsTheGuidsOfMergedSwitches() {
    Rack rack = Rack.small();

    assertThat(Designs.text(alone(rack.print()).design(), "topology.conf"))
        .contains("# spine1 " + rack.guid("spine1") + ", spine2 " + rack.guid("spine2") + "\n");
  }

  @Test
  void eightRailsBecomeOneLeafAndTheHostWithACableOutIsNamed() {
    Rack rack = new Rack();
    for (int rail = 0; rail < 8; rail++) {
      rack.hosts("a" + rail, rail == 5 ? "g[1-2,4]" : "g[1-4]", "mlx5_" + rail)
          .hosts("b" + rail, "g[5-8]", "mlx5_" + rail)
          .mesh("s" + rail, "a" + rail + ",b" + rail);
    }

    ImportResult imported = alone(rack.print());

    assertThat(lines(imported))
        .containsExactly(
            "SwitchName=a0 Nodes=g[1-4]",
            "SwitchName=b0 Nodes=g[5-8]",
            "SwitchName=s0 Switches=a0,b0");
    assertThat(remarks(imported, Kind.UNEVEN)).containsExactly("g3 (no cable to a5)");
  }

  @Test
  void oneHostOnTwoLeavesDoesNotMergeThem() {
    ImportResult imported = alone(Rack.small().hosts("leaf2", "n4", "mlx5_1").print());

    assertThat(lines(imported)).isEqualTo(SMALL);
    assertThat(remarks(imported, Kind.UNEVEN)).containsExactly("n4 (also on leaf2 port 7)");
  }

  @Test
  void aDirectorsChipsKeepTheirSlots() {
    Rack rack = new Rack();
    Stream.of("L01", "L02", "S01", "S02")
        .forEach(slot -> rack.describe(slot, "MF0;big-sw:CS7500/" + slot + "/U1"));
    rack.hosts("L01", "n[1-3]").hosts("L02", "n[4-6]").mesh("S[01-02]", "L[01-02]");

    assertThat(lines(alone(rack.print())))
        .containsExactly(
            "SwitchName=big-sw-L01 Nodes=n[1-3]",
            "SwitchName=big-sw-L02 Nodes=n[4-6]",
            "SwitchName=big-sw-S01 Switches=big-sw-L[01-02]");
  }

  @Test
  void whatIsNoNodeIsSetAsideWithItsSwitchAndPort() {
    Rack rack =
        Rack.small()
            .adapter("spine1", "Mellanox Technologies Aggregation Node")
            .adapter("leaf1", "MT4123 ConnectX6 Mellanox Technologies")
            .adapter("leaf1", "localhost HCA-1")
            .hosts("idle", "oss[1-2]")
            .mesh("spine[1-2]", "idle");

    ImportResult imported = into(withNodes("n[1-8]"), rack.print());

    assertThat(lines(imported)).isEqualTo(SMALL);
    assertThat(remarks(imported, Kind.NO_HOST))
        .containsExactly("Mellanox Technologies Aggregation Node (spine1 port 3)");
    assertThat(remarks(imported, Kind.UNNAMED))
        .hasSize(2)
        .anyMatch(line -> line.startsWith("localhost HCA-1 (leaf1 port 8"));
    assertThat(remarks(imported, Kind.UNKNOWN_HOST))
        .containsExactly("oss1 (idle port 1)", "oss2 (idle port 2)");
    assertThat(Findings.problems(Snapshot.of(imported.design())))
        .containsExactly("warning unknown-hosts");
  }

  @Test
  void aStorageRailIsPointedOutAndCanBeFiltered() {
    String dump = Rack.small().hosts("store", "n[1-8]", "mlx5_9").print();
    ImportOptions byAdapter =
        new ImportOptions(
            NodeNameMap.EMPTY, null, Pattern.compile("mlx5_9"), null, false, CableOptions.NONE);
    ImportOptions bySwitch =
        new ImportOptions(
            NodeNameMap.EMPTY, null, null, Pattern.compile("^store"), false, CableOptions.NONE);

    assertThat(lines(alone(dump))).isEqualTo(SMALL);
    assertThat(remarks(alone(dump), Kind.STORAGE_RAIL))
        .containsExactly("store (a further cable to 8 nodes)");
    for (ImportOptions options : List.of(byAdapter, bySwitch)) {
      ImportResult filtered = into(Design.EMPTY, options, dump);
      assertThat(lines(filtered)).isEqualTo(SMALL);
      assertThat(remarks(filtered, Kind.FILTERED)).contains("n8 mlx5_9 (store port 8)");
    }
  }

  @Test
  void leavesBackToBackGoUnderAMadeUpParent() {
    assertThat(
            lines(
                alone(new Rack().hosts("a", "n[1-2]").hosts("b", "n[3-4]").mesh("a", "b").print())))
        .containsExactly(
            "SwitchName=a Nodes=n[1-2]",
            "SwitchName=b Nodes=n[3-4]",
            "SwitchName=a-group Switches=a,b");
  }

  @Test
  void aSpineWithAHostBecomesAParentAndALeaf() {
    assertThat(lines(alone(Rack.small().hosts("spine1", "login1").print())))
        .contains(
            "SwitchName=spine1-nodes Nodes=login1",
            "SwitchName=spine1 Switches=leaf[1-2],spine1-nodes");
  }

  @Test
  void whatIsNotCabledIsNotJoined() {
    Snapshot imported = Snapshot.of(alone(Rack.small().hosts("far", "m[1-3]").print()).design());

    assertThat(imported.analysis().standardFabric().islands()).hasSize(2);
    assertThat(imported.analysis().largestJob()).isEqualTo(8);
  }

  @Test
  void fabricsThatShareTheirStorageStayApart() {
    Rack rack =
        new Rack()
            .hosts("a", "n[1-4]")
            .hosts("b", "m[1-4]")
            .hosts("sa", "oss[1-2]")
            .hosts("sb", "oss[1-2]", "mlx5_1")
            .mesh("ta", "a,sa")
            .mesh("tb", "b,sb");

    Snapshot imported = Snapshot.of(alone(rack.print()).design());

    assertThat(imported.analysis().standardFabric().islands())
        .extracting(Island::label)
        .containsExactly("InfiniBand", "InfiniBand");
    assertThat(imported.analysis().largestJob()).isEqualTo(6);
  }

  @Test
  void aStorageSwitchWithMoreBandwidthIsStillNoLeaf() {
    ImportResult imported =
        alone(
            Rack.small()
                .hosts("store", "n[1-8]", "mlx5_8")
                .hosts("store", "n[1-8]", "mlx5_9")
                .print());

    assertThat(lines(imported)).isEqualTo(SMALL);
    assertThat(remarks(imported, Kind.STORAGE_RAIL)).hasSize(1);
  }

  @Test
  void aDragonflyKeepsItsGroups() {
    Rack rack = new Rack();
    for (String group : List.of("a", "b")) {
      IntStream.rangeClosed(1, 3).forEach(i -> rack.hosts(group + i, "n" + group + i + "x[1-2]"));
      rack.mesh(group + 1, group + "[2-3]").mesh(group + 2, group + 3);
    }

    assertThat(lines(alone(rack.mesh("a1", "b1").mesh("a2", "b2").print())))
        .endsWith(
            "SwitchName=a1-group Switches=a[1-3]",
            "SwitchName=b1-group Switches=b[1-3]",
            "SwitchName=a1-group-top Switches=a1-group,b1-group");
  }

  @Test
  void aMapBeatsThePatternWhichBeatsTheFirstWord() {
    Rack rack =
        new Rack()
            .adapter("sw", "HCA-1 on n1")
            .adapter("sw", "HCA-2 on wrong")
            .adapter("sw", "n3.example.org HCA-1");
    ImportOptions options =
        new ImportOptions(
            NodeNameMap.EMPTY, Pattern.compile(" on (\\S+)"), null, null, false, CableOptions.NONE);
    String map =
        "# site\n" + rack.guid("HCA-2 on wrong") + " \"n2\"\n" + rack.guid("sw") + " \"rack 7\"\n";

    assertThat(lines(into(Design.EMPTY, options, rack.print(), map)))
        .containsExactly("SwitchName=rack-7 Nodes=n[1-3]");
  }

  @Test
  void hostsAreMatchedByNodeHostname() {
    Design design = withNodes("n[1-2] NodeHostname=box[1-2].example.org");

    assertThat(lines(into(design, new Rack().hosts("sw", "box[1-2]").print())))
        .containsExactly("SwitchName=sw Nodes=n[1-2]");
  }

  @Test
  void descriptionsNeverBecomeSettings() {
    Rack rack = new Rack().describe("a", "x Nodes=ALL # \\").describe("b", "x Nodes=ALL # \\");
    Snapshot imported =
        Snapshot.of(
            alone(rack.hosts("a", "n1").hosts("b", "n2").mesh("top", "a,b").print()).design());

    assertThat(Findings.problems(imported)).isEmpty();
    assertThat(imported.cluster().topologies().standard().units()).hasSize(3);
  }

  @Test
  void aDumpThatCannotBeUsedIsRefusedWithItsCause() {
    String dump = Rack.small().print();

    assertThatThrownBy(() -> into(withNodes("cn[1-8]"), dump))
        .hasMessageContaining("none of its hosts (n1, n2");
    assertThatThrownBy(() -> alone(new Rack().adapter("sw", "localhost HCA-1").print()))
        .hasMessageContaining("node-name map");
    assertThatThrownBy(() -> alone(dump.substring(0, dump.indexOf("\"H-") + 6)))
        .hasMessageStartingWith("input1:4:");
  }

  @Test
  void anyCablingGivesASoundTreeWhateverTheDumpsOrder() {
    Random random = new Random(7);
    for (int round = 0; round < 150; round++) {
      int switches = 2 + random.nextInt(12);
      int hosts = 1 + random.nextInt(30);
      Rack rack = new Rack();
      for (int cable = 0; cable < hosts + hosts / 3; cable++) {
        rack.hosts("s" + random.nextInt(switches), "n" + cable % hosts, "mlx5_" + cable / hosts);
      }
      for (int next = 1; next < switches; next++) {
        for (int cable = random.nextInt(3); cable >= 0; cable--) {
          rack.mesh("s" + next, "s" + random.nextInt(next));
        }
      }

      ImportResult imported = alone(rack.print());

      Snapshot snapshot = Snapshot.of(imported.design());
      // Cables at random are on wrong rails and uneven, but the tree must not be at fault.
      assertThat(Findings.problems(snapshot))
          .isSubsetOf("warning wrong-rail", "warning missing-uplink");
      assertThat(imported.leaves().stream().flatMap(leaf -> leaf.nodes().stream()))
          .hasSize(hosts)
          .doesNotHaveDuplicates();
      assertThat(snapshot.analysis().largestJob()).isEqualTo(hosts);
      assertThat(alone(rack.printShuffled(random)).design()).isEqualTo(imported.design());
    }
  }
}
