package dev.slurmloom.export.rollout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.Noted;
import dev.slurmloom.export.Bundle;
import dev.slurmloom.export.Bundles;
import dev.slurmloom.export.verify.Drift;
import dev.slurmloom.export.verify.HostReport;
import dev.slurmloom.text.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files of deploy/ under the real Ansible and ClusterShell, installing into images. */
@Tag("conformance")
class ImageRolloutConformanceTest {
  private static final String ODD = "it's{{7+7}};`id`.conf";

  @TempDir Path folder;

  private static Bundle bundle(String release, String nodes, String lines) {
    Design design =
        Designs.of(
            "slurm.conf",
            Designs.TREE_SETTINGS + "Include " + ODD + "\n" + lines,
            ODD,
            "NodeName=" + nodes + "\n",
            "topology.conf",
            "SwitchName=leaf Nodes=" + nodes + "\n");
    return Bundles.of(
        Noted.with(
            design, "'release': '" + release + "', 'targetDirectory': '/etc/my {{ slurm }}'"));
  }

  private Site site(Bundle before, Bundle after) throws IOException {
    Site site = new Site(folder);
    site.install(before);
    site.export(after);
    return site;
  }

  private static void succeeds(Site.Run run) {
    assertThat(run.status()).as(run.output()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ansible", "clush"})
  void installsEverywhereAndTouchesNoDaemon(String tool) throws Exception {
    Bundle before = bundle("24.11", "n1", "");
    Bundle after = bundle("24.11", "n1", "MaxJobCount=500\n");
    Site site = site(before, after);
    Path etc = site.put("hosts/n1/etc/my {{ slurm }}/topology.yaml", "stale").getParent();

    succeeds(site.rollOut(tool));

    assertThat(site.calls()).isEmpty();
    try (Stream<Path> files = Files.list(etc)) {
      Map<Boolean, List<Path>> isBackup =
          files.collect(Collectors.partitioningBy(file -> file.toString().endsWith("~")));
      assertThat(isBackup.get(true))
          .singleElement()
          .satisfies(backup -> assertThat(backup).hasContent(Bundles.text(before, "slurm.conf")));
      assertThat(isBackup.get(false))
          .extracting(file -> file.getFileName().toString())
          .containsExactlyInAnyOrder("slurm.conf", ODD, "topology.conf", "topology.yaml.set-aside");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ansible", "clush"})
  void aDamagedFileStopsItBeforeAnythingIsInstalled(String tool) throws Exception {
    Bundle before = bundle("24.11", "n1", "");
    Site site = site(before, bundle("24.11", "n1", "# changed\n"));
    site.put("export/topology.conf", "damaged");

    assertThat(site.rollOut(tool).status()).isNotZero();

    assertThat(site.calls()).isEmpty();
    assertThat(site.path("hosts/head/etc/my {{ slurm }}/slurm.conf"))
        .hasContent(Bundles.text(before, "slurm.conf"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ansible", "clush"})
  void aConfiglessHostLosesItsOwnFileOnlyOnceItHasFetchedOne(String tool) throws Exception {
    Site site =
        site(
            bundle("24.11", "n1", ""),
            bundle("24.11", "n1", "SlurmctldParameters=enable_configless\n"));
    Path own = site.path("hosts/n1/etc/my {{ slurm }}/slurm.conf");

    assertThat(site.rollOut(tool).status()).isNotZero();
    assertThat(own).exists();

    site.put("hosts/n1/run/slurm/conf/slurm.conf", "fetched");
    succeeds(site.rollOut(tool));
    assertThat(own).doesNotExist();
    assertThat(site.calls()).isEmpty();
  }

  @Test
  void nodesetReadsTheGroups() throws Exception {
    Site site = new Site(folder);
    site.export(Bundles.of(Designs.sample("mixed-versions")));

    assertThat(site.run("nodeset", "--groupsconf", "deploy/groups.conf", "-f", "@compute").output())
        .isEqualTo("cn[01-64],gpu[1-8],old[01-24]\n");
    assertThat(
            site.run("nodeset", "--groupsconf", "deploy/groups.conf", "-f", "@all!@compute")
                .output())
        .isEqualTo("db1,head1,login[1-2]\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-b", "-bL", "-q"})
  void verifyReadsWhatClushPrints(String style) throws Exception {
    Bundle bundle = Bundles.of(Noted.cluster("", "'release': '24.11'"));
    Site site = site(bundle, bundle);
    site.put("hosts/n2/etc/slurm/topology.conf", "edited");
    Files.delete(site.path("hosts/n3/etc/slurm/slurm.conf"));

    String report =
        site.run(
                "clush",
                "--worker=exec",
                style,
                "-w",
                "head,n[1-3]",
                "cd ../hosts/%h/etc/slurm && sha256sum slurm.conf topology.conf topology.yaml")
            .output();

    assertThat(
            Drift.of(bundle.manifests(), HostReport.read(SourceText.ofText("report", report)))
                .hosts()
                .values())
        .containsExactly(List.of("head", "n1"), List.of("n2"), List.of("n3"), List.of("n4"));
  }
}
