package dev.slurmloom.edit.topology;

import static dev.slurmloom.edit.Edited.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Edited;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RingAndTorusEditsTest {
  private static final String POD =
      """
      - topology: t
        torus3d:
          toruses:
            - name: pod
              dims: {x: 4, y: 2, z: 2}
              nodes: n[1-16] # rack 1
              placements:
                - dims: {x: 2, y: 2, z: 1}
      """;

  private final Edited rings =
      Edited.of(
          "slurm.conf",
          "TopologyPlugin=topology/ring\nNodeName=n[1-30]\n",
          "topology.conf",
          "RingName=r0 Nodes=n[1-8]\nRingName=r1 Nodes=n9,n10,ghost,n11,n12 # top\n");
  private final Edited pod = torus(POD);

  private static Edited torus(String yaml) {
    return Edited.of("slurm.conf", "NodeName=n[1-30]\n", "topology.yaml", yaml);
  }

  private static Edit drop(Edited site, String nodes, String unit, int position) {
    return TopologyEdits.moveNodes(
        site.cluster().topologies().standard(), names(nodes), unit, position);
  }

  @Test
  void aRingMakesRoomAtThePosition() {
    assertThat(rings.after(drop(rings, "n2", "r1", 2)).text("topology.conf"))
        .isEqualTo(
            "RingName=r0 Nodes=n[1,3-8]\nRingName=r1 Nodes=n9,n10,ghost,n2,n[11-12] # top\n");
    assertThat(rings.after(drop(rings, "n1", "r0", 3)).text("topology.conf"))
        .contains("Nodes=n[2-4,1,5-8]");
    assertThat(rings.after(drop(rings, "n[7-8]", "r0", 0)).text("topology.conf"))
        .contains("Nodes=n[7-8,1-6]");
    assertThat(rings.after(drop(rings, "n3", "r0", 2))).isEqualTo(rings);
    assertThat(rings.refusal(drop(rings, "n[13-21]", "r0", 0))).contains("at most 16");
  }

  @Test
  void aPositionOnANodeLineIsNotOverruled() {
    Edited ring =
        Edited.of(
            "slurm.conf",
            "TopologyPlugin=topology/ring\nNodeName=n[1-3]\nNodeName=n4 Topology=default:r:1\n",
            "topology.conf",
            "RingName=r Nodes=n[1-3]\n");
    assertThat(ring.refusal(drop(ring, "n1", "r", 2))).contains("Topology=default:r:1", "ring");
    Edited torus =
        Edited.of(
            "slurm.conf",
            "NodeName=n[2-17]\nNodeName=n1 Topology=t:pod:0:0:0\n",
            "topology.yaml",
            POD);
    assertThat(torus.refusal(drop(torus, "n17", "pod", 0)))
        .contains("Topology=t:pod:0:0:0", "torus");
  }

  @Test
  void nodesOfATorusChangePlaces() {
    assertThat(pod.after(drop(pod, "n1", "pod", 15)).text("topology.yaml"))
        .isEqualTo(POD.replace("n[1-16]", "n[16,2-15,1]"));
    assertThat(pod.after(drop(pod, "n17", "pod", 15)).text("topology.yaml"))
        .isEqualTo(POD.replace("n[1-16]", "n[1-15,17]"));
  }

  @Test
  void aNodeThatLeavesATorusMakesAGapThatTheNextOneFills() {
    Edited holed = pod.after(TopologyEdits.unplaceNodes("t", names("n16")));
    assertThat(holed.text("topology.yaml"))
        .contains(
            """
                    regions:
                      - anchor: {x: 0, y: 0, z: 0}
                        dims: {x: 4, y: 2, z: 1}
                        nodes: n[1-8]
                      - anchor: {x: 0, y: 0, z: 1}
                        dims: {x: 4, y: 1, z: 1}
                        nodes: n[9-12]
                      - anchor: {x: 0, y: 1, z: 1}
                        dims: {x: 3, y: 1, z: 1}
                        nodes: n[13-15] # rack 1
            """);
    assertThat(holed.refusal(TopologyEdits.moveNodes("t", names("n[16-17]"), "pod")))
        .contains("only 1 free place");
    assertThat(holed.after(TopologyEdits.moveNodes("t", names("n16"), "pod"))).isEqualTo(pod);
  }

  @Test
  void aTorusThatDoesNotFitItsDimensionsIsLeftAlone() {
    assertThat(
            torus(POD.replace("n[1-16]", "n[1-15]"))
                .refusal(TopologyEdits.unplaceNodes("t", names("n1"))))
        .startsWith("Mend pod first");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        - name: b
          dims: {x: 3, y: 2, z: 1}
          nodes: n[17-22]
        """,
        "- {name: b, dims: {x: 3, y: 2, z: 1}, nodes: 'n[17-22]'}",
        """
        - name: b
          dims: {x: 3, y: 2, z: 1}
          regions: {dims: {x: 3, y: 1, z: 1}, nodes: 'n[17-19]'}
        """,
        """
        - name: b
          dims: {x: 3, y: 2, z: 1}
          regions:
          - dims: {x: 3, y: 1, z: 1} # low
            nodes: n[17-19]
        """
      })
  void randomMovesLeaveEveryOtherNodeWhereItIs(String second) {
    Random random = new Random(second.hashCode());
    Edited site = torus(POD + second.indent(6));
    for (int step = 0; step < 150; step++) {
      Map<String, String> expected = places(site);
      String node = "n" + (1 + random.nextInt(24));
      String from = expected.remove(node);
      if (from != null
          && expected.values().stream().noneMatch(at -> at.charAt(0) == from.charAt(0))) {
        continue;
      }
      if (random.nextInt(4) == 0) {
        site = site.after(TopologyEdits.unplaceNodes("t", List.of(node)));
      } else {
        String unit = random.nextBoolean() ? "pod" : "b";
        int position = random.nextInt(unit.equals("b") ? 6 : 16);
        String to = unit + position;
        expected.replaceAll((_, at) -> at.equals(to) ? from : at);
        expected.values().removeIf(Objects::isNull);
        expected.put(node, to);
        site = site.after(drop(site, node, unit, position));
      }
      String text = site.text("topology.yaml");
      assertThat(places(site)).as(text).isEqualTo(expected);
      assertThat(
              Snapshot.of(site.design(), ReleaseChoice.given(site.release())).report().findings())
          .as(text)
          .noneMatch(finding -> finding.rule().matches("invalid-torus|.*yaml.*"));
      assertThat(text).contains("# rack 1");
    }
  }

  private static Map<String, String> places(Edited site) {
    Cluster cluster = site.cluster();
    Toruses toruses = (Toruses) cluster.topologies().standard();
    Map<String, String> places = new HashMap<>();
    for (TopologyUnit torus : toruses.units()) {
      toruses
          .shape(torus.name())
          .cells()
          .forEach((at, node) -> places.put(cluster.nodes().name(node), torus.name() + at));
    }
    return places;
  }
}
