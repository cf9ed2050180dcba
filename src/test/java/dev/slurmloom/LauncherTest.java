package dev.slurmloom;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the launcher through a link, with scripts in place of Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String FIND_JDK = "src/build/find-jdk.sh";

  private record Result(long pid, int status, List<String> out, String err) {}

  private Path folder;
  private Path checkout;

  @BeforeEach
  void layOutACheckout(@TempDir Path temporary) throws IOException {
    folder = temporary.toRealPath();
    checkout = folder.resolve("my checkout");
    for (String name : List.of("slurmloom", FIND_JDK, "src/build/start.sh", "pom.xml")) {
      write(checkout.resolve(name), Files.readString(Path.of(name)));
    }
    write(checkout.resolve("src/main/Old.java"), "");
    Files.createSymbolicLink(folder.resolve("link"), checkout.resolve("slurmloom"));
    write(folder.resolve("jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
    write(folder.resolve("jdk/bin/javac"), "");
    write(folder.resolve("jdk/bin/java"), "#!/bin/sh\nprintf '%s\\n' $$ \"$(pwd -P)\" \"$@\"\n");
    write(
        folder.resolve("bin/mvn"),
        """
        #!/bin/sh
        echo noise | tee -a ../builds
        for argument; do
          case $argument in -Doutput.directory=*) work=${argument#*=} ;; esac
        done
        mkdir "$work/lib" && : >"$work/slurmloom-1.jar"
        """);
  }

  @Test
  void becomesJavaInTheCallersDirectory() throws Exception {
    Result result = launch("check", "a b");

    assertThat(result.out())
        .startsWith(Long.toString(result.pid()), folder.toString())
        .contains("-Dslurmloom.home=" + checkout)
        .endsWith("dev.slurmloom.app.Main", "check", "a b");
    assertThat(result.err()).isEmpty();
  }

  @Test
  void buildsAgainOnlyAfterAChange() throws Exception {
    launch();
    launch();
    assertThat(builds()).hasSize(1);

    backdateCheckout();
    Files.delete(checkout.resolve("src/main/Old.java"));
    launch();
    assertThat(builds()).hasSize(2);
  }

  @Test
  void takesOverTheLockOfAKilledBuild() throws Exception {
    long finished = launch().pid();
    Files.delete(checkout.resolve("target/launcher/stamp"));
    Files.createSymbolicLink(
        checkout.resolve("target/launcher.lock"), Path.of(Long.toString(finished)));

    assertThat(launch().status()).isZero();
    assertThat(builds()).hasSize(2);
  }

  @Test
  void reportsAFailedBuildOnStandardError() throws Exception {
    write(folder.resolve("bin/mvn"), "#!/bin/sh\necho cannot find symbol\nexit 1\n");

    Result result = launch();

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("cannot find symbol", "the build failed");
  }

  @Test
  void saysHowToGetAJdk() throws Exception {
    Path finder = checkout.resolve(FIND_JDK);
    write(finder, Files.readString(finder) + "oldest_jdk=999\n");

    Result result = launch();

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("no JDK 999", "JAVA_HOME", "apt install");
  }

  private Result launch(String... args) throws IOException, InterruptedException {
    var command = new ArrayList<>(List.of(folder.resolve("link").toString()));
    command.addAll(List.of(args));
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    var builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    Process process = builder.start();
    return new Result(
        process.pid(), process.waitFor(), Files.readAllLines(out), Files.readString(err));
  }

  private List<String> builds() throws IOException {
    return Files.readAllLines(folder.resolve("builds"));
  }

  /** Makes the next change newer than the build, however coarse the file system's clock. */
  private void backdateCheckout() throws IOException {
    try (var paths = Files.walk(checkout)) {
      for (Path path : paths.toList()) {
        Files.setLastModifiedTime(path, FileTime.fromMillis(0));
      }
    }
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }
}
