package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.AwkwardDesigns;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.RandomEdits;
import dev.slurmloom.edit.create.Additions;
import dev.slurmloom.edit.nodes.HardwareField;
import dev.slurmloom.edit.nodes.NodeSpec;
import dev.slurmloom.edit.topology.NewDesign;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What edits write, as real controllers read it. */
@Tag("conformance")
class EditsConformanceTest {
  private static final int DESIGNS = Integer.getInteger("conformance.edited", 10);
  private static final int EDITS = 15;

  static List<Release> releases() {
    return RealSlurm.RELEASES;
  }

  @ParameterizedTest
  @MethodSource("releases")
  void aNewDesignStartsAsSoonAsItHasNodes(Release release) {
    NodeSpec spec =
        new NodeSpec(
            Map.of(
                HardwareField.SOCKETS,
                "2",
                HardwareField.CORES,
                "32",
                HardwareField.MEMORY,
                "250G"),
            Map.of());
    Snapshot drawn = Snapshot.of(NewDesign.create("demo", "head", release));
    // Slurm 22.05 does not start with no nodes at all.
    assertThat(drawn.report().loads()).isEqualTo(release != Release.V22_05);
    assertAgrees(drawn.design(), release);
    for (Edit edit :
        List.of(
            Additions.nodes("default", "cn[001-128]", spec, List.of("batch"), List.of()),
            Additions.place(
                "default", Hostlist.expand("cn[001-128]"), Hostlist.expand("leaf[1-4]")),
            Additions.link(
                "default", Hostlist.expand("spine[1-2]"), Hostlist.expand("leaf[1-4]"), false),
            Additions.nodes(
                "default", "old[01-16]", spec, List.of("batch", "serial"), List.of("eth1")))) {
      drawn = drawn.apply(edit);
      assertThat(drawn.report().loads()).as(edit.name()).isTrue();
      assertAgrees(drawn.design(), release);
    }
  }

  @Test
  void randomlyEditedDesignsAreReadAsSlurmloomReadsThem() {
    SoftAssertions.assertSoftly(
        softly -> {
          for (int seed = 0; seed < DESIGNS; seed++) {
            Random random = new Random(7919L * seed);
            Snapshot edited = Snapshot.of(AwkwardDesigns.next(random));
            for (int i = 0; i < EDITS; i++) {
              try {
                edited = edited.apply(RandomEdits.next(random, edited.cluster()));
              } catch (EditRefused refused) {
                // Some random edits are meant to be refused.
              }
            }
            Comparison comparison = Comparison.of(edited.design(), Release.V26_05);
            String listing = "seed " + seed + Comparison.listing(edited.design());
            softly
                .assertThat(comparison.reply().ending())
                .as(() -> comparison.reply().output() + listing)
                .isEqualTo(RealSlurm.Ending.ANSWERED);
            softly.assertThat(comparison.disagreements()).as(() -> listing).isEmpty();
          }
        });
  }

  @Test
  void aTorusWithGapsLoadsAndGivesTheJobsThatWeSay() {
    Snapshot torus =
        Snapshot.of(
            Designs.of(
                "slurm.conf",
                """
                ClusterName=c
                SlurmctldHost=head
                NodeName=n[1-18]
                PartitionName=all Nodes=ALL Default=YES
                """,
                "topology.yaml",
                """
                - topology: t
                  torus3d:
                    toruses:
                      - name: pod
                        dims: {x: 4, y: 2, z: 2}
                        nodes: n[1-16]
                        placements:
                          - dims: {x: 2, y: 2, z: 1}
                          - dims: {x: 2, y: 2, z: 2}
                """),
            ReleaseChoice.given(Release.V26_05));
    Topology topology = torus.cluster().topologies().standard();
    List<Integer> largest = new ArrayList<>();
    for (Edit edit :
        List.of(
            TopologyEdits.unplaceNodes("t", List.of("n1", "n16")),
            TopologyEdits.moveNodes(topology, List.of("n3"), "pod", 0),
            TopologyEdits.moveNodes("t", List.of("n17", "n18"), "pod"))) {
      torus = torus.apply(edit);
      assertThat(torus.report().loads()).isTrue();
      assertAgrees(torus.design(), Release.V26_05);
      largest.add(torus.analysis().largestJob());
    }
    assertThat(largest).containsExactly(4, 8, 8);
  }

  private static void assertAgrees(Design design, Release release) {
    Comparison comparison = Comparison.of(design, release);
    assertThat(comparison.controllerDied()).as("the controller died").isFalse();
    assertThat(comparison.disagreements()).as(() -> Comparison.listing(design)).isEmpty();
  }
}
