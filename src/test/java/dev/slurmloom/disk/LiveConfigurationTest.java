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
            new Transaction(file.getParent()).write(file.getFileName().toString(), new byte[1])
                ::commit,
            new Transaction(root).write(name, new byte[1])::commit)) {
      assertThatThrownBy(writer::run).hasMessageContaining("live configuration");
    }
    assertThat(contents(root)).isEqualTo(before);
    assertThat(root.resolve("etc/slurm-new")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/etc/other/a", "/home/etc/slurm/a", "/opt/conf-next/a", "/git/README"})
  void itsNeighboursAreFree(String name) {
    new Transaction(root).write(name, new byte[1]).commit();

    assertThat(disk.getPath(name)).hasSize(1);
  }

  @Test
  void theFolderOfSlurmConfIsLiveEvenBeforeItIsMade() {
    LiveConfiguration live = new LiveConfiguration(root, "/srv/slurm/slurm.conf");

    assertThat(live.refusal(disk.getPath("/srv/slurm/export/a"))).isPresent();
    assertThat(live.refusal(disk.getPath("/srv/slurm2"))).isEmpty();
    assertThat(new LiveConfiguration(root, "/slurm.conf").refusal(disk.getPath("/home/a")))
        .isEmpty();
  }
}
