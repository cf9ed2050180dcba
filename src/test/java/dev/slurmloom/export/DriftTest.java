package dev.slurmloom.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Noted;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SourceText;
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
