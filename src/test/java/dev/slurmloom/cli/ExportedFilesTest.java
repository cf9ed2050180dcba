package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.disk.Folders;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.export.manifest.HostAccess;
import dev.slurmloom.export.manifest.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which files an export carries, and who can read them there and on the hosts. */
class ExportedFilesTest {
  private static final String SETTINGS =
      """
      ClusterName=demo
      SlurmctldHost=head
      SlurmUser=slurm
      SelectType=select/cons_tres
      NodeName=n1 CPUs=4 RealMemory=8000
      PartitionName=all Nodes=ALL Default=YES DefMemPerCPU=1000
      """;

  @TempDir Path root;

  private void put(String path, String text) throws IOException {
    put(path, text, "rw-r--r--");
  }

  private void put(String path, String text, String mode) throws IOException {
    Files.setPosixFilePermissions(
        Folders.put(root.resolve("design").resolve(path), text),
        PosixFilePermissions.fromString(mode));
  }

  private Run export() {
    return Run.of(
        "export", root.resolve("design"), "--slurm", "24.11", "--out", root.resolve("out"));
  }

  private Manifest manifest() {
    return new ExportFolder(root.resolve("out")).manifests().firstEntry().getValue();
  }

  private List<String> installedOn(String name) {
    Manifest.Entry host =
        manifest().hosts().stream().filter(one -> one.name().equals(name)).findAny().orElseThrow();
    return manifest().installedOn(host).stream().map(Manifest.Item::path).toList();
  }

  private HostAccess onHosts(String path) {
    return manifest().files().stream()
        .filter(file -> file.path().equals(path))
        .findAny()
        .orElseThrow()
        .access();
  }

  private String modeInExport(String path) throws IOException {
    return PosixFilePermissions.toString(
        Files.getPosixFilePermissions(root.resolve("out/" + path)));
  }

  @Test
  void everyFileOfSlurmsIsCarriedAndNoSecretOne() throws IOException {
    List<String> carried =
        FileRole.named().stream().filter(FileRole::isCarried).map(FileRole::fileName).toList();
    put("slurm.conf", SETTINGS);
    for (String name : carried) {
      put(name, "# " + name + "\n");
    }
    for (String name : List.of("slurmdbd.conf", "slurm.key", "slurm.jwks", "ctld_cert_key.pem")) {
      put(name, "hunter2\n");
    }

    assertThat(export().status()).isZero();

    assertThat(manifest().files()).extracting(Manifest.Item::path).containsAll(carried);
    assertThat(Folders.contents(root.resolve("out")).values())
        .noneMatch(text -> text.contains("hunter2"));
  }

  @Test
  void eachFileGoesToTheHostsThatReadItWithTheFilesThatItNames() throws IOException {
    put("slurm.conf", SETTINGS + "Prolog=/etc/slurm/prolog.sh\nEpilog=/opt/epilog.sh\n");
    put("prolog.sh", "#!/bin/sh\n");
    put("epilog.sh", "#!/bin/sh\n");
    put("job_submit.lua", "-- lua\n");
    put("job_container.conf", "Include tmp.conf\n");
    put("tmp.conf", "BasePath=/tmp\n");
    put("plugstack.conf", "include /etc/slurm/plugstack.conf.d/*.conf\n");
    put("plugstack.conf.d/pyxis.conf", "required pyxis.so\n");
    put("plugstack.conf.d/old.conf.off", "required old.so\n");

    export();

    assertThat(installedOn("head"))
        .containsExactly(
            "slurm.conf", "plugstack.conf", "plugstack.conf.d/pyxis.conf", "job_submit.lua");
    assertThat(installedOn("n1"))
        .containsExactly(
            "slurm.conf",
            "prolog.sh",
            "plugstack.conf",
            "plugstack.conf.d/pyxis.conf",
            "job_container.conf",
            "tmp.conf");
    assertThat(onHosts("prolog.sh").mode()).isEqualTo("0755");
  }

  @Test
  void aStartIsPromisedOnlyOnceThePluginsScriptIsThere() throws IOException {
    put("slurm.conf", SETTINGS + "JobSubmitPlugins=lua\n");
    assertThat(Run.of("check", root.resolve("design")).out()).contains("may not start");

    put("job_submit.lua", "-- lua\n");
    assertThat(Run.of("check", root.resolve("design")).out()).contains("would start");
  }

  @Test
  void aPrivateSecretThatEveryUserMustReadIsRefusedByName() throws IOException {
    put("slurm.conf", SETTINGS + "Include private.conf\n");
    put("private.conf", "JobCompPass=hunter2\n", "rw-r-----");

    Run run = export();

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("private.conf", "every user").doesNotContain("hunter2");
    assertThat(root.resolve("out")).doesNotExist();
  }

  @Test
  void aPrivateFileWithNoSecretStaysPrivateInTheExportAndOpensOnTheHosts() throws IOException {
    put("slurm.conf", SETTINGS);
    export();
    put("slurm.conf", SETTINGS, "rw-rw----");

    assertThat(export().status()).isZero();

    assertThat(modeInExport("slurm.conf")).isEqualTo("rw-rw----");
    assertThat(onHosts("slurm.conf")).isEqualTo(new HostAccess("0644", "root"));
  }

  @Test
  void aDaemonsSecretIsForItsUserAloneUnlessItWouldBeServed() throws IOException {
    put("slurm.conf", SETTINGS);
    put("acct_gather.conf", "ProfileInfluxDBPass=hunter2\n", "rw-r-----");

    assertThat(export().status()).isZero();
    assertThat(modeInExport("acct_gather.conf")).isEqualTo("rw-------");
    assertThat(onHosts("acct_gather.conf")).isEqualTo(new HostAccess("0600", "slurm"));

    put("slurm.conf", SETTINGS + "SlurmctldParameters=enable_configless\n");
    assertThat(export().err()).contains("acct_gather.conf: is private", "configless");
  }
}
