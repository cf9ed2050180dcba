package dev.slurmloom.disk;

import static dev.slurmloom.disk.Folders.contents;
import static dev.slurmloom.disk.Folders.fill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On a disk in memory, with an /etc of its own. */
class LiveConfigurationTest {
  private final FileSystem disk = Jimfs.newFileSystem(Configuration.unix());
  private final Path root = disk.getPath("/");

  @BeforeEach
  void install() throws IOException {
    fill(
        root,
        "etc/slurm/conf.d/a.conf",
        "",
        "opt/conf/slurm.conf",
        "",
        "git/gres.conf",
        "",
        "home/x",
        "");
    Files.createSymbolicLink(root.resolve("etc/slurm-llnl"), root.resolve("opt/conf"));
    Files.createSymbolicLink(root.resolve("etc/slurm/gres.conf"), root.resolve("git/gres.conf"));
    Files.createSymbolicLink(root.resolve("home/link"), root.resolve("etc/slurm/conf.d"));
  }

  @AfterEach
  void closeTheDisk() throws IOException {
    disk.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/etc/slurm/a",
        "/etc/slurm/new/a",
        "/etc/slurm-new/a",
        "/etc/slurm-llnl/a",
        "/opt/conf/a",
        "/git/gres.conf",
        "/home/link/a",
        "/home/none/../link/a"
      })
  void noWriterReachesIt(String name) {
    Path file = disk.getPath(name);
    Map<String, String> before = contents(root);

    for (Runnable writer :
        List.<Runnable>of(
            () -> Disk.write(file, new byte[1]),
            () -> Disk.createPrivateFolder(file),
            new WriteTransaction(file.getParent()).write(file.getFileName().toString(), new byte[1])
                ::commit,
            new WriteTransaction(root).write(name, new byte[1])::commit)) {
      assertThatThrownBy(writer::run).hasMessageContaining("live configuration");
    }
    assertThat(contents(root)).isEqualTo(before);
    assertThat(root.resolve("etc/slurm-new")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/etc/other/a", "/home/etc/slurm/a", "/opt/conf-next/a", "/git/README"})
  void itsNeighboursAreFree(String name) {
    new WriteTransaction(root).write(name, new byte[1]).commit();

    assertThat(disk.getPath(name)).hasSize(1);
  }

  @Test
  void theFolderOfSlurmConfIsLiveEvenBeforeItIsMade() {
    LiveConfiguration live = new LiveConfiguration(root, "/srv/slurm/slurm.conf", null);

    assertThat(live.refusal(disk.getPath("/srv/slurm/export/a"))).isPresent();
    assertThat(live.refusal(disk.getPath("/srv/slurm2"))).isEmpty();
    assertThat(new LiveConfiguration(root, "/slurm.conf", null).refusal(disk.getPath("/home/a")))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/nfs/users/me", "/nfs/users", "/home/other", "/tmp", "/opt"})
  void inAFolderThatServesOtherEndsOnlySlurmsFilesAreLive(String name) throws IOException {
    Path folder =
        fill(
            disk.getPath(name),
            "test.cfg",
            "ClusterName=Lab\nInclude parts/%c.txt\n",
            "parts/lab.txt",
            "Include parts/more\n",
            "parts/more",
            "Include test.cfg\n");
    Files.createSymbolicLink(folder.resolve("work"), root.resolve("git"));
    LiveConfiguration live = new LiveConfiguration(root, name + "/test.cfg", "/nfs/users/me");

    assertThat(
            List.of("test.cfg", "topology.conf", "job_submit.lua", "parts/lab.txt", "parts/more"))
        .allMatch(file -> live.refusal(folder.resolve(file)).isPresent());
    assertThat(List.of("a.png", "design/slurm.conf", ".local/state/slurmloom/a.json", "work/a"))
        .allMatch(file -> live.refusal(folder.resolve(file)).isEmpty());
  }
}
