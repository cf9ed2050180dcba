package dev.slurmloom.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code slurmloom} command. */
@Command(
    name = "slurmloom",
    description = "Designs and checks Slurm cluster fabrics and partitions.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class)
public final class Main implements Runnable {
  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main());
  }

  @Override
  public void run() {
    commandLine().usage(System.out);
  }
}
