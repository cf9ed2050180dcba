package dev.slurmloom.app;

import dev.slurmloom.cli.Commands;
import dev.slurmloom.cli.ExitStatus;
import dev.slurmloom.ui.shell.WindowLauncher;
import dev.slurmloom.workspace.Product;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** What the build asks of the program: its manual page, its completion script, and rehearsals. */
final class Packaging {
  private Packaging() {}

  static void main(String[] args) throws Exception {
    switch (args[0]) {
      case "man" -> IO.print(Commands.manualPage());
      case "completion" -> IO.print(Commands.bashCompletion());
      case "rehearse-check" -> rehearseCheck(Path.of(args[1]));
      case "rehearse-command" -> rehearseCommands(Path.of(args[1]));
      case "rehearse-window" -> {
        run("--help");
        WindowLauncher.rehearse(Product.samples().resolve("campus"));
      }
      default -> throw new IllegalArgumentException(args[0]);
    }
    System.exit(ExitStatus.FINE);
  }

  /** Java loads all of a cache as it starts, so check, which hooks wait for, has a small one. */
  private static void rehearseCheck(Path scratch) throws IOException {
    Path campus = Product.samples().resolve("campus");
    for (String sample :
        List.of("campus", "fat-tree", "nvlink-blocks", "multi-topology", "federation", "gpu-pod")) {
      run("check", Product.samples().resolve(sample));
    }
    run("check", campus, "--format", "json");
    // Most designs have no notes, so that the release is guessed and older ones are tried.
    Path bare = Files.createDirectory(scratch.resolve("bare"));
    for (String file : List.of("slurm.conf", "topology.conf")) {
      Files.copy(campus.resolve(file), bare.resolve(file));
    }
    run("check", bare);
    run("--version");
  }

  /** Loads the classes that commands use, so that the AOT cache holds them. */
  private static void rehearseCommands(Path scratch) throws IOException {
    Path campus = Product.samples().resolve("campus");
    rehearseCheck(scratch);
    run("--help");
    run("fix", campus);
    run("edit", campus, "move", "cn001", "--to", "ib-leaf2", "--format", "json");
    run("nodes", campus, "--where", "cpus>=1");
    run("fabric", Product.samples().resolve("gpu-pod"));
    run("try", campus, "--", "-N4");
    run("export", campus, "--fix", "--out", scratch.resolve("export"));
    run("diff", campus, scratch.resolve("export"));
    run("render", campus, "--out", scratch.resolve("campus.html"));
    run("render", Product.samples().resolve("fat-tree"), "--out", scratch.resolve("fat-tree.svg"));
  }

  private static void run(Object... args) {
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    if (Main.run(words, new PrintWriter(Writer.nullWriter()), new PrintWriter(err))
        == ExitStatus.TROUBLE) {
      throw new IllegalStateException(err.toString());
    }
  }
}
