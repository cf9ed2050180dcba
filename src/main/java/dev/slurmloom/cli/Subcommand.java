package dev.slurmloom.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: --help, --version, and the call that it answers. */
@Command(mixinStandardHelpOptions = true, versionProvider = VersionProvider.class)
abstract class Subcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  CommandLine commandLine() {
    return Objects.requireNonNull(spec).commandLine();
  }

  /** Writes a result to standard output, ahead of any later remark. */
  void print(String text) {
    commandLine().getOut().print(text);
    commandLine().getOut().flush();
  }
}
