package dev.slurmloom.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slurmloom.cli.Commands;
import dev.slurmloom.cli.WindowOpener;
import dev.slurmloom.ui.shell.WindowLauncher;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;

/** The {@code slurmloom} program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.exit(run(args, out, err));
  }

  static int run(String[] args, PrintWriter out, PrintWriter err) {
    // A method reference would load the window now, and commands run without JavaFX.
    WindowOpener window =
        (paths, options, release, state) -> WindowLauncher.run(paths, options, release, state);
    return Commands.run(args, out, err, window);
  }
}
