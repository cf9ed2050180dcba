package dev.slurmloom.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A listing of nodes overrides nothing that slurm.conf says. */
class AdminsChoicesTest {
  private static final String LISTED =
      "NodeName=g1 CPUs=64 Boards=1 SocketsPerBoard=2 CoresPerSocket=16 ThreadsPerCore=2"
          + " RealMemory=515600 Gres=gpu:nvidia_a100-sxm4-80gb:4\n";
  private static final String FITS =
      "Sockets=2 CoresPerSocket=16 RealMemory=500000 Gres=gpu:a100:4";

  private static Design design(String hardware) {
    return Designs.of(
        "slurm.conf",
        "ClusterName=demo\nSlurmctldHost=head\nGresTypes=gpu\nNodeName=g[1-2] "
            + hardware
            + "\nPartitionName=main Nodes=ALL Default=YES\n");
  }

  private static List<Finding> aboveHardware(Design design) {
    return Snapshot.of(design).report().findings().stream()
        .filter(finding -> finding.message().contains("but the listing has"))
        .toList();
  }

  @Test
  void whatFitsTheHardwareStaysAndIsNamed() {
    Design held = design(FITS + " Features=ib Weight=5");

    ImportResult imported = Imports.into(held, LISTED);

    assertThat(imported.design()).isEqualTo(held);
    assertThat(imported.notices())
        .singleElement()
        .asString()
        .contains("g1", "515600", "nvidia_a100", "ThreadsPerCore=2");
  }

  @Test
  void moreThanTheHardwareHasIsAFindingThatItsFixCures() {
    for (String hardware :
        List.of(
            FITS.replace("500000", "524288"), FITS.replace(":4", ":8"), FITS.replace("16", "48"))) {
      Design imported = Imports.into(design(hardware), LISTED).design();
      assertThat(Designs.text(imported, "slurm.conf")).contains("g[1-2] " + hardware);
      assertThat(aboveHardware(imported)).hasSize(1);

      Design fixed =
          aboveHardware(imported)
              .getFirst()
              .fixes()
              .getFirst()
              .edit()
              .apply(imported, Snapshot.of(imported).cluster());

      assertThat(aboveHardware(fixed)).isEmpty();
      assertThat(Snapshot.of(fixed).cluster().nodes().hardware(0).gres()).startsWith("gpu:a100:");
    }
  }

  @Test
  void aLikeNodeWithLessMemoryIsNotHeldAgainstAnother() {
    Design imported =
        Imports.into(
                design(FITS.replace("500000", "515500")),
                LISTED + LISTED.replace("g1", "g2").replace("515600", "515000"))
            .design();

    assertThat(aboveHardware(imported)).extracting(Finding::foldedNodes).containsExactly("g2");
  }

  @Test
  void theFindingOutlastsADumpButNotABetterListing() {
    Design lacking = Imports.into(design(FITS), LISTED.replace("515600", "250000")).design();

    assertThat(
            aboveHardware(
                Imports.into(lacking, new Rack().hosts("leaf1", "g[1-2]").print()).design()))
        .hasSize(1);
    assertThat(aboveHardware(Imports.into(lacking, LISTED).design())).isEmpty();
  }

  @Test
  void whatTheLineLeavesOutIsFilledIn() {
    assertThat(
            Snapshot.of(Imports.into(design("Weight=2"), LISTED).design())
                .cluster()
                .nodes()
                .byHardware()
                .keySet())
        .contains(new Hardware(2, 16, 2, 64, 515600, 0, "gpu:nvidia_a100-sxm4-80gb:4"));
  }
}
