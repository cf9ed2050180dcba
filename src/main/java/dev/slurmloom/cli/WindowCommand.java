package dev.slurmloom.cli;

import dev.slurmloom.syntax.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "slurmloom",
    description =
        "Designs and checks Slurm cluster fabrics and partitions. With no command, opens the"
            + " window.",
    mixinStandardHelpOptions = true,
    versionProvider = VersionProvider.class,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Fine",
      "1:Findings, a refused export, a job that does not run, or drift",
      "2:A wrong call, or something that cannot be read or written"
    })
final class WindowCommand implements Callable<Integer> {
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
    if (System.getProperty("os.name").equals("Linux")
        && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
      return withoutDisplay("there is no display");
    }
    return window
        .open(paths, options.importOptions(), options.givenRelease(), state.files())
        .map(this::withoutDisplay)
        .orElse(ExitStatus.FINE);
  }

  private int withoutDisplay(String reason) {
    paths.stream()
        .limit(1)
        .filter(Files::notExists)
        .forEach(
            first ->
                options.remark(
                    first
                        + " is neither a command nor a file; 'slurmloom --help' lists the"
                        + " commands."));
    options.remark(
        "cannot open the window: "
            + reason
            + ". 'slurmloom check PATH' and 'slurmloom render PATH --out FILE' need no display.");
    return ExitStatus.TROUBLE;
  }
}
