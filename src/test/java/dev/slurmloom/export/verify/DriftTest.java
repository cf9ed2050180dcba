package dev.slurmloom.export.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.Noted;
import dev.slurmloom.export.Bundles;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import java.util.List;
import org.junit.jupiter.api.Test;

class DriftTest {
  private static final String OTHER = "0".repeat(64);

  private static Drift drift(String lines, String report) {
    Manifest manifest = Bundles.manifest(Noted.cluster(lines, "'release': '24.11'"));
    String filled =
        report
            .replace("CONF", manifest.files().get(0).sha256())
            .replace("TOPO", manifest.files().get(1).sha256())
            .replace("OTHER", OTHER);
    return Drift.of(List.of(manifest), HostReport.read(SourceText.ofText("report", filled)));
  }

  private static List<String> folded(Drift drift) {
    return drift.hosts().entrySet().stream()
        .map(group -> group.getKey() + " " + Hostlist.fold(group.getValue()))
        .toList();
  }

  @Test
  void readsOneLinePerHostAsClushAndPdshPrintIt() {
    Drift drift =
        drift(
            "",
            """
            n1: CONF  /etc/slurm/slurm.conf
            n2: CONF  /etc/slurm/slurm.conf
            n1: sha256sum: /etc/slurm/topology.yaml: No such file or directory
            n1: TOPO  /etc/slurm/topology.conf
            n2: OTHER  /etc/slurm/topology.conf
            n3: sha256sum: /etc/slurm/slurm.conf: No such file or directory
            pdsh@admin: n3: ssh exited with exit code 1
            n4: ssh: connect to host n4 port 22: No route to host
            clush: n4: exited with exit code 255
            head.example.org: CONF */etc/slurm/slurm.conf\r
            head.example.org: TOPO  topology.conf
            guest: CONF  /etc/slurm/slurm.conf
            """);
    assertThat(folded(drift))
        .containsExactly("CURRENT head,n1", "STALE n2", "MISSING n3", "SILENT n4");
    assertThat(drift.details()).containsEntry("topology.conf differs", List.of("n2"));
    assertThat(drift.strangers()).containsExactly("guest");
  }

  private static String current(String hosts) {
    return hosts + ": CONF  slurm.conf\n" + hosts + ": TOPO  topology.conf\n";
  }

  @Test
  void rightFilesAreNotEnoughIfTheDaemonsDoNotRunOnThem() {
    Drift drift =
        drift(
            "",
            current("head,n[1-4]")
                + """
                n[1,3-4]: daemon slurmd active
                n2: daemon slurmd failed
                head: daemon slurmd inactive
                head: daemon slurmctld inactive
                n3: OTHER  .slurmloom/n3/pending
                n4: OTHER  oci.conf
                """);

    assertThat(folded(drift)).containsExactly("CURRENT n[1,4]", "STOPPED head,n2", "STALE n3");
    assertThat(drift.details())
        .containsEntry("oci.conf is not in the design, and was not compared", List.of("n4"));
  }

  @Test
  void whatEarlierExportsLeftBehindMakesAHostStale() {
    Design now = Noted.cluster("", "'release': '24.11'");
    Manifest earlier =
        Bundles.manifest(
            Noted.cluster("SlurmctldHost=spare\n", "'release': '24.11'")
                .with(DesignFile.of(FileRole.MPI_CONF, "# old\n")));
    Manifest manifest = Bundles.manifest(now).following(Bundles.manifest(now).following(earlier));
    String report =
        (current("head,n[1-4]") + "n1: MPI  /etc/slurm/mpi.conf\nspare: daemon slurmctld active\n")
            .replace("CONF", manifest.files().get(0).sha256())
            .replace("TOPO", manifest.files().get(1).sha256())
            .replace("MPI", earlier.files().getLast().sha256());

    assertThat(ReportCommand.of(List.of(manifest))).contains("spare", "/etc/slurm/mpi.conf");
    assertThat(folded(Drift.of(List.of(manifest), HostReport.read(SourceText.ofText("r", report)))))
        .containsExactly("CURRENT head,n[2-4]", "STALE n1,spare");
  }

  @Test
  void aLeftoverThatCannotBeReadIsStillLeftOver() {
    Drift drift =
        drift(
            "",
            """
            n1: CONF  /etc/slurm/slurm.conf
            n1: TOPO  /etc/slurm/topology.conf
            n1: sha256sum: /etc/slurm/topology.yaml: Permission denied
            n2: sha256sum: /etc/slurm/slurm.conf: Permission denied
            n2: TOPO  /etc/slurm/topology.conf
            """);

    assertThat(folded(drift)).contains("STALE n1", "MISSING n2");
  }

  @Test
  void readsGatheredBlocksAndNoticesALeftoverYaml() {
    Drift drift =
        drift(
            "",
            """
            ---------------
            head,n[1-3] (4)
            ---------------
            CONF  /etc/slurm/slurm.conf
            TOPO  /etc/slurm/topology.conf
            sha256sum: /etc/slurm/topology.yaml: No such file or directory
            ---------------
            n4
            ---------------
            CONF  /etc/slurm/slurm.conf
            TOPO  /etc/slurm/topology.conf
            OTHER  /etc/slurm/topology.yaml
            """);
    assertThat(folded(drift)).containsExactly("CURRENT head,n[1-3]", "STALE n4");
    assertThat(drift.strangers()).isEmpty();
  }

  @Test
  void aConfiglessHostIsStaleByItsCacheOrByAFileOfItsOwn() {
    Drift drift =
        drift(
            "SlurmctldParameters=enable_configless\n",
            """
            head: CONF  /etc/slurm/slurm.conf
            head: TOPO  /etc/slurm/topology.conf
            n[1-4]: CONF  /run/slurm/conf/slurm.conf
            n[1,3]: TOPO  /run/slurm/conf/topology.conf
            n2: OTHER  /run/slurm/conf/topology.conf
            n3: OTHER  /etc/slurm/slurm.conf
            """);
    assertThat(folded(drift)).containsExactly("CURRENT head,n1", "STALE n[2-3]", "MISSING n4");
  }

  @Test
  void anEmptyReportIsSilenceButSomeOtherFileIsRefused() {
    assertThat(folded(drift("", ""))).containsExactly("SILENT head,n[1-4]");
    assertThatThrownBy(() -> drift("", "CONF  /etc/slurm/slurm.conf\n"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("report: ");
  }
}
