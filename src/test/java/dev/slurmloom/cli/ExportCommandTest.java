package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.disk.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportCommandTest {
  private static final String NODES =
      "NodeName=n[1-2] CPUs=4 RealMemory=8000\nPartitionName=all Nodes=ALL Default=YES\n";

  @TempDir Path root;

  private Path out() {
    return root.resolve("out");
  }

  private Path design(String lines) throws IOException {
    Folders.put(root.resolve("site/etc/topology.conf"), "SwitchName=leaf Nodes=n[1-2]\n");
    return Folders.put(root.resolve("site/etc/slurm.conf"), Designs.TREE_SETTINGS + lines)
        .getParent();
  }

  @Test
  void writesTheBytesOfTheDesignAndTheSameEachTime() throws IOException {
    Path design = design("# caf\u00e9 in Latin-1\r\nInclude nodes.conf");
    Folders.put(design.resolve("nodes.conf"), NODES);
    Map<String, String> own = Folders.contents(design);
    Folders.put(design.resolve("slurmdbd.conf"), "StoragePass=hunter2");

    Run run = Run.of("export", design, "--out", out());
    Run.of("export", design, "--out", root.resolve("again"));

    assertThat(run.out()).isEqualTo("Exported 3 files for 3 hosts to " + out() + ".\n");
    assertThat(run.err()).contains("is assumed");
    assertThat(Folders.contents(out()))
        .containsAllEntriesOf(own)
        .containsKeys("manifest.json", "SHA256SUMS", "deploy/playbook.yml")
        .isEqualTo(Folders.contents(root.resolve("again")));
    assertThat(Folders.contents(out()).toString()).doesNotContain("slurmdbd.conf", "hunter2");
  }

  @Test
  void neverChangesTheDesignItself() throws IOException {
    Run.of("export", design(NODES), "--out", out());
    Map<String, String> before = Folders.contents(out());

    Run converted = Run.of("export", out(), "--out", out(), "--topology-format", "yaml");

    assertThat(converted.status()).isEqualTo(2);
    assertThat(converted.err()).contains("is a file of the design itself");
    assertThat(Folders.contents(out())).isEqualTo(before);
    assertThat(Run.of("export", out(), "--out", out()).status()).isZero();
  }

  @Test
  void anErrorStopsItUnlessFixedOrForced() throws IOException {
    Path design = Folders.copy(Path.of("samples/campus"), root.resolve("campus"));

    Run refused = Run.of("export", design, "--out", out());
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("[unplaced-nodes]", "--fix", "--force");
    assertThat(out()).doesNotExist();

    assertThat(Run.of("export", design, "--out", out(), "--force").status()).isZero();
    assertThat(out().resolve("topology.conf"))
        .hasSameBinaryContentAs(design.resolve("topology.conf"));

    assertThat(Run.of("export", design, "--out", out(), "--fix").out())
        .contains("Since the export that was there", "cn[161-166]", "reconfigure");
    assertThat(Run.of("check", out()).status()).isZero();
    assertThat(Folders.contents(design)).isEqualTo(Folders.contents(Path.of("samples/campus")));
  }

  @Test
  void convertsTheTopologyAndRemovesTheOtherForm() throws IOException {
    Path design = design(NODES);
    Run.of("export", design, "--out", out(), "--slurm", "26.05");

    Run tooOld =
        Run.of("export", design, "--out", out(), "--slurm", "24.11", "--topology-format", "yaml");
    assertThat(tooOld.status()).isEqualTo(2);
    assertThat(tooOld.err()).contains("does not read topology.yaml");

    assertThat(
            Run.of(
                    "export",
                    design,
                    "--out",
                    out(),
                    "--slurm",
                    "26.05",
                    "--topology-format",
                    "yaml")
                .status())
        .isZero();
    assertThat(Folders.contents(out()))
        .containsKey("topology.yaml")
        .doesNotContainKey("topology.conf");
  }

  @Test
  void theTargetDirectoryCanBeSet() throws IOException {
    Path design = design(NODES);
    assertThat(Run.of("export", design, "--out", out(), "--target-dir", "etc").err())
        .contains("must be an absolute path");

    Run.of("export", design, "--out", out(), "--target-dir", "/opt/slurm/etc/");

    assertThat(Files.readString(out().resolve("manifest.json")))
        .contains("\"/opt/slurm/etc/slurm.conf\"")
        .doesNotContain("\"/etc/slurm");
  }

  @Test
  void everyHostOverridesConfiglessMode() throws IOException {
    Path design = design(NODES + "SlurmctldParameters=enable_configless\n");
    Run.of("export", design, "--out", out());
    assertThat(Files.readString(out().resolve("manifest.json"))).contains("\"served\"");

    Run.of("export", design, "--out", out(), "--every-host");
    assertThat(Files.readString(out().resolve("manifest.json"))).doesNotContain("\"served\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../shared/nodes.conf",
        "ROOT/site/shared/nodes.conf",
        "/../..ROOT/site/shared/nodes.conf",
        "../../../../../../../../..ROOT/site/shared/nodes.conf",
        "link.conf"
      })
  void anIncludeFromElsewhereIsWrittenInsideTheExport(String written) throws IOException {
    Path shared = Folders.put(root.resolve("site/shared/nodes.conf"), NODES);
    Path design = design("Include " + written.replace("ROOT", root.toString()) + "\n");
    Files.createSymbolicLink(design.resolve("link.conf"), shared);
    Map<String, String> before = Folders.contents(root);

    Run run = Run.of("export", design, "--out", out());

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(Folders.contents(out())).containsValue(NODES);
    Map<String, String> after = Folders.contents(root);
    after.keySet().removeIf(path -> path.startsWith("out/"));
    assertThat(after).isEqualTo(before);
    assertThat(Run.of("diff", out(), design).out()).contains("nothing to roll out");
  }

  @Test
  void theDesignsOwnFolderIsNoPlaceForIt() throws IOException {
    Path design = design(NODES);
    Run run = Run.of("export", design, "--out", design);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("is not empty and holds no earlier export");
    assertThat(Folders.contents(design)).containsOnlyKeys("slurm.conf", "topology.conf");
  }
}
