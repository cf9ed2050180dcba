package dev.slurmloom.export;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.Noted;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.export.manifest.ManifestFormat;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundleTest {
  private static Manifest.Entry host(Manifest manifest, String name) {
    return manifest.hosts().stream()
        .filter(host -> host.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static Design including(String path, String written, String more) {
    return Noted.cluster(
            "Include " + written + "\n" + more, "'release': '24.11', 'loginHosts': 'login1'")
        .with(
            new DesignFile(
                SourceText.ofText(path, "# shared\n"),
                FileRole.INCLUDED,
                path.startsWith("/") ? path : null));
  }

  @Test
  void eachRoleGetsItsOwnFiles() {
    Manifest manifest = Bundles.manifest(Designs.sample("mixed-versions"));

    assertThat(manifest.hosts()).hasSize(96 + 4);
    assertThat(Stream.of("old01", "head1", "login1", "db1").map(name -> host(manifest, name)))
        .extracting(Manifest.Entry::release, Manifest.Entry::files)
        .containsExactly(
            tuple("23.11", List.of("slurm.conf", "topology.conf", "gres.conf", "cgroup.conf")),
            tuple("24.11", List.of("slurm.conf", "topology.conf", "gres.conf", "cgroup.conf")),
            tuple("23.11", List.of("slurm.conf", "topology.conf")),
            tuple("25.05", List.of()));
    assertThat(manifest.absent()).containsExactly("/etc/slurm/topology.yaml");
  }

  @Test
  void theManifestReadsBackAsItWasWritten() {
    Bundle bundle = Bundles.of(Designs.sample("federation/cloud"));
    Manifest read = ManifestFormat.read(requireNonNull(bundle.contents().get(Manifest.FILE_NAME)));

    assertThat(read)
        .usingRecursiveComparison()
        .ignoringFields("deploy")
        .isEqualTo(bundle.manifests().getFirst());
    assertThat(read.deploy().keySet())
        .containsExactlyElementsOf(bundle.contents().subMap("deploy/", "deploy0").keySet());
  }

  @Test
  void configlessHostsAreServedWhatCanBeServed() {
    String configless = "SlurmctldParameters=enable_configless\n";
    Manifest beside = Bundles.manifest(including("extra.conf", "extra.conf", configless));
    assertThat(host(beside, "n1").files()).isEmpty();
    assertThat(host(beside, "n1").served()).containsExactly("slurm.conf", "topology.conf");
    assertThat(beside.servedTo(host(beside, "n1")))
        .extracting(Manifest.Item::path)
        .containsExactly("slurm.conf", "extra.conf", "topology.conf");
    assertThat(beside.installedOn(host(beside, "head"))).hasSize(3);

    Manifest absolute =
        Bundles.manifest(including("/site/extra.conf", "/site/extra.conf", configless));
    assertThat(absolute.installedOn(host(absolute, "n1")))
        .extracting(Manifest.Item::path)
        .containsExactly("outside/site/extra.conf");

    Bundle below = Bundles.of(including("d/extra.conf", "d/extra.conf", configless));
    Manifest everyFile = below.manifests().getFirst();
    assertThat(everyFile.installedOn(host(everyFile, "n1"))).hasSize(3);
    assertThat(below.cautions()).singleElement().asString().contains("cannot serve d/extra.conf");
  }

  @ParameterizedTest
  @CsvSource({
    "d/extra.conf, d/extra.conf, d/extra.conf, /opt/slurm/etc/d/extra.conf",
    "extra.conf, /etc/slurm/extra.conf, extra.conf, /etc/slurm/extra.conf",
    "/site/extra.conf, /site/extra.conf, outside/site/extra.conf, /site/extra.conf",
    "../extra.conf, ../extra.conf, outside/opt/slurm/extra.conf, /opt/slurm/extra.conf"
  })
  void anIncludeGoesWhereSlurmWillLookForIt(
      String held, String written, String path, String target) {
    Snapshot moved =
        Snapshot.of(including(held, written, ""))
            .apply(new ExportSettings("/opt/slurm/etc/", false).edit());
    assertThat(Bundles.manifest(moved.design()).files())
        .extracting(Manifest.Item::path, Manifest.Item::target)
        .contains(tuple("slurm.conf", "/opt/slurm/etc/slurm.conf"), tuple(path, target));
  }

  @Test
  void theManifestGrowsWithHostsPlusFiles() {
    assertThat(manifestSize(100)).isLessThan(11 * manifestSize(10));
  }

  private static int manifestSize(int racks) {
    List<String> files = new ArrayList<>();
    StringBuilder conf = new StringBuilder("ClusterName=demo\nSlurmctldHost=head\n");
    for (int rack = 0; rack < racks; rack++) {
      files.addAll(List.of("r" + rack + ".conf", "NodeName=r" + rack + "n[1-8]\n"));
      conf.append("Include r" + rack + ".conf\n");
    }
    files.addAll(List.of("slurm.conf", conf.toString()));
    return Bundles.text(Bundles.of(Designs.of(files.toArray(String[]::new))), Manifest.FILE_NAME)
        .length();
  }

  @Test
  void refusesWhatCannotBeLaidOut() {
    assertThatThrownBy(() -> new ExportSettings("etc/slurm", false))
        .hasMessageContaining("absolute path");
    assertThatThrownBy(() -> Bundles.of(including("SHA256SUMS", "SHA256SUMS", "")))
        .hasMessageContaining("rename yours");
  }

  @Test
  void hostsThatDoNotExistYetOrHaveOddNamesStayOutOfTheRollout() {
    Bundle bundle =
        Bundles.of(
            Noted.cluster("NodeName=later State=FUTURE\nNodeName=a;b\n", "'release': '24.11'"));

    assertThat(bundle.manifests().getFirst().hosts())
        .extracting(Manifest.Entry::name)
        .contains("later", "a;b");
    assertThat(Bundles.text(bundle, "deploy/groups.yaml"))
        .contains("rollout: 'head,n[1-4]'")
        .doesNotContain("a;b");
    assertThat(Bundles.text(bundle, "deploy/inventory.yml")).doesNotContain("a;b");
    assertThat(bundle.cautions()).singleElement().asString().contains("a;b");
  }
}
