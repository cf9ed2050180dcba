package dev.slurmloom.edit.cables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.TextEdits;
import dev.slurmloom.generate.FabricGenerator;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.generate.GeneratorParameter;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Map;

/** Designs whose topology follows their cables, and what tests ask of them. */
public final class Followed {
  static final String TOPOLOGY = Topology.DEFAULT_NAME;

  /** Not the switches' own names, and with a line that only repeats another. */
  static final String WRITTEN =
      """
      # Hall 2
      SwitchName=rack-a Nodes=n[1-2] # by the door
      SwitchName=rack-b Nodes=n[3-4]
      # the new ones
      SwitchName=leaf3 Nodes=n[5-6]
      SwitchName=leaf4 Nodes=n[7-8]
      SwitchName=core Switches=rack-a,rack-b,leaf[3-4]
      SwitchName=top Switches=core
      """;

  private Followed() {}

  /** {@link Fabrics#twoTiers} under {@link #WRITTEN}. */
  static Snapshot twoTiers() {
    return of(Fabrics.twoTiers(), WRITTEN, "ib");
  }

  static Snapshot of(String cables, String topology, String... follows) {
    Design bare = Fabrics.withCables(cables);
    return Snapshot.of(
        bare.with(
                DesignFile.of(
                    FileRole.SLURM_CONF,
                    "TopologyPlugin=topology/tree\n" + text(bare, FileRole.SLURM_CONF)))
            .with(DesignFile.of(FileRole.TOPOLOGY_CONF, topology))
            .withNotes(
                notes ->
                    notes
                        .withRelease(Release.newest())
                        .withTopology(TOPOLOGY, own -> own.following(List.of(follows)))));
  }

  /** With management Ethernet, and 20 nodes that have nothing else. */
  public static Snapshot generated(GeneratedKind kind, int nodes) {
    return Snapshot.of(
        new FabricGenerator(
                kind,
                Map.of(
                    GeneratorParameter.NODES, Integer.toString(nodes),
                    GeneratorParameter.MANAGEMENT, "true",
                    GeneratorParameter.ETHERNET_NODES, "20"))
            .newDesign("test", "head", Release.newest()));
  }

  static String text(Design design, FileRole role) {
    return design.file(role).orElseThrow().source().text();
  }

  static String conf(Snapshot snapshot) {
    return text(snapshot.design(), FileRole.TOPOLOGY_CONF);
  }

  public static Following.State state(Snapshot snapshot) {
    return Following.of(
            snapshot.cluster(),
            snapshot.design().notes(),
            snapshot.cluster().topologies().standard())
        .state();
  }

  static Snapshot inStep(Snapshot snapshot) {
    assertThat(state(snapshot))
        .as(
            () ->
                rules(snapshot)
                    + "\n"
                    + snapshot
                        .design()
                        .file(FileRole.TOPOLOGY_CONF)
                        .map(file -> file.source().text()))
        .isEqualTo(Following.State.IN_STEP);
    return snapshot;
  }

  static List<String> rules(Snapshot snapshot) {
    return snapshot.report().findings().stream().map(Finding::rule).toList();
  }

  /** Such as "mlx5_0>leaf1", for each cable of a device. */
  static List<String> peers(Snapshot snapshot, String device) {
    return snapshot.cluster().cabling().cablesOf(device).stream()
        .map(cable -> cable.at(device).port() + ">" + cable.awayFrom(device).device())
        .toList();
  }

  /** The nodes of each island, the largest first. */
  static List<String> islands(Snapshot snapshot) {
    return snapshot.analysis().standardFabric().islands().stream()
        .map(
            island ->
                (island.kind() + " " + snapshot.cluster().nodes().fold(island.nodes())).strip())
        .toList();
  }

  static Edit replug(String node, String leaf) {
    return Edit.planned(
        "Replug",
        cluster ->
            List.of(CableEdits.replug(cluster.cabling().cablesOf(node).getFirst(), node, leaf)));
  }

  static Snapshot typed(Snapshot snapshot, FileRole role, String old, String text) {
    String path = snapshot.design().file(role).orElseThrow().path();
    return snapshot.apply(
        TextEdits.replace(path, text(snapshot.design(), role).replace(old, text)));
  }
}
