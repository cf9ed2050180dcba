package dev.slurmloom.cli;

import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.report.Terminal;
import dev.slurmloom.syntax.SecretScanner;
import dev.slurmloom.workspace.Failures;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Failures as one message, never as a stack trace. */
final class CommandErrors {
  private CommandErrors() {}

  static int report(Throwable failure, PrintWriter err) {
    String message;
    if (Failures.isExpected(failure)) {
      message = String.valueOf(failure.getMessage());
    } else if (failure instanceof OutOfMemoryError) {
      message = "ran out of memory; give it more with JDK_JAVA_OPTIONS=-Xmx4g";
    } else {
      message = "internal error: " + failure + " (SLURMLOOM_DEBUG=1 shows where)";
      if (System.getenv("SLURMLOOM_DEBUG") != null) {
        err.print(Failures.trace(failure));
      }
    }
    err.println("slurmloom: " + Terminal.plain(SecretScanner.maskedSentence(message)));
    if (failure instanceof EditRefused refused) {
      refused.choices().forEach(choice -> err.println("  " + Terminal.plain(choice)));
    }
    return ExitStatus.TROUBLE;
  }

  static int outputLost(PrintWriter err) {
    err.println(
        "slurmloom: standard output could not be written in full: the disk is full, or the pipe"
            + " was closed");
    return ExitStatus.TROUBLE;
  }

  static int wrongCall(ParameterException wrong) {
    CommandLine command = wrong.getCommandLine();
    command.getErr().println("slurmloom: " + Terminal.plain(String.valueOf(wrong.getMessage())));
    CommandLine.UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
    command.getErr().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.TROUBLE;
  }
}
