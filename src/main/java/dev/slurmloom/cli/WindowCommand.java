package dev.slurmloom.cli;

import dev.slurmloom.syntax.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "slurmloom",
    description =
        "Designs and checks Slurm cluster fabrics and partitions. With no command, opens the"
            + " window.",
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Fine",
      "1:Findings, a refused export, a job that does not run, or drift",
      "2:A wrong call, or something that cannot be read or written"
    })
final class WindowCommand extends Subcommand {
  @Mixin private final DesignOptions options = new DesignOptions();
  @Mixin private final StateOption state = new StateOption();

  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description = "A folder, a slurm.conf, a topology file or a foreign input. Several combine.")
  private List<Path> paths = new ArrayList<>();

  private final WindowOpener window;

  WindowCommand(WindowOpener window) {
    this.window = window;
  }

  @Override
  public Integer call() {
    if (paths.isEmpty() && !state.files().isEmpty()) {
      throw new InputException("--state needs a design; give its PATH too.");
    }
    return open(paths, options::remark);
  }

  /** Also for a call with no option, which needs no parsing. */
  int open(List<Path> paths, Consumer<String> remark) {
    if (System.getProperty("os.name").equals("Linux")
        && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
      return withoutDisplay("there is no display", paths, remark);
    }
    return window
        .open(paths, options.importOptions(), options.givenRelease(), state.files())
        .map(reason -> withoutDisplay(reason, paths, remark))
        .orElse(ExitStatus.FINE);
  }

  private static int withoutDisplay(String reason, List<Path> paths, Consumer<String> remark) {
    paths.stream()
        .limit(1)
        .filter(Files::notExists)
        .forEach(
            first ->
                remark.accept(
                    first
                        + " is neither a command nor a file; 'slurmloom --help' lists the"
                        + " commands."));
    remark.accept(
        "cannot open the window: "
            + reason
            + ". 'slurmloom check PATH' and 'slurmloom render PATH --out FILE' need no display.");
    return ExitStatus.TROUBLE;
  }
}
