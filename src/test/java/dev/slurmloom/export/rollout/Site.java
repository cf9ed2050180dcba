package dev.slurmloom.export.rollout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.export.Bundle;
import dev.slurmloom.export.Bundles;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.text.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;

/**
 * A cluster made of temporary folders, one for each host, with stand-ins for scontrol and systemctl
 * that only write down how they were called. Nothing here opens a connection.
 */
final class Site {
  record Run(int status, String output) {}

  private static final String STAND_IN =
      """
      #!/bin/sh
      echo "$(basename "$0") $*" >> "$SITE/calls"
      """;

  private final Path folder;

  Site(Path folder) throws IOException {
    this.folder = folder;
    for (String program : List.of("scontrol", "systemctl")) {
      Files.setPosixFilePermissions(
          put("bin/" + program, STAND_IN), PosixFilePermissions.fromString("rwx------"));
    }
    put("calls", "");
  }

  Path put(String path, String text) throws IOException {
    Path file = folder.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Path path(String path) {
    return folder.resolve(path);
  }

  /** Gives each host its files, as an earlier rollout would have. */
  void install(Bundle bundle) throws IOException {
    Manifest manifest = bundle.manifests().getFirst();
    for (Manifest.Entry host : manifest.hosts()) {
      for (Manifest.Item file : manifest.installedOn(host)) {
        put("hosts/" + host.name() + file.target(), Bundles.text(bundle, file.path()));
      }
    }
  }

  void export(Bundle bundle) throws IOException {
    for (SourceText file : bundle.contents().values()) {
      put("export/" + file.path(), file.text());
    }
  }

  List<String> calls() throws IOException {
    return Files.readAllLines(folder.resolve("calls"));
  }

  Run rollOut(String tool) throws IOException, InterruptedException {
    if (tool.equals("clush")) {
      assumeInstalled("clush");
    }
    return tool.equals("clush")
        ? run("sh", "deploy/clush.sh")
        : run(
            "ansible-playbook",
            "-c",
            "local",
            "-i",
            "deploy/inventory.yml",
            "-e",
            "{\"slurm_root\": \""
                + folder
                + "/hosts/{{ inventory_hostname }}\", \"ansible_python_interpreter\":"
                + " \"/usr/bin/python3\"}",
            "deploy/playbook.yml");
  }

  private static void assumeInstalled(String program) {
    Assumptions.assumeTrue(
        Arrays.stream(System.getenv("PATH").split(":"))
            .anyMatch(place -> Files.isExecutable(Path.of(place, program))),
        program + " is not installed");
  }

  Run run(String... command) throws IOException, InterruptedException {
    assumeInstalled(command[0]);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.resolve("export").toFile())
            .redirectErrorStream(true);
    builder
        .environment()
        .putAll(
            Map.of(
                "PATH",
                folder + "/bin:" + System.getenv("PATH"),
                "HOME",
                folder.toString(),
                "SITE",
                folder.toString(),
                "LC_ALL",
                "C.UTF-8",
                "ANSIBLE_REMOTE_TEMP",
                folder + "/.ansible/tmp",
                "ANSIBLE_PIPELINING",
                "true",
                "CLUSH_OPTIONS",
                "--worker=exec",
                "SLURM_ROOT",
                folder + "/hosts/%h"));
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), output);
  }
}
