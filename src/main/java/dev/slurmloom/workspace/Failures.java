package dev.slurmloom.workspace;

import dev.slurmloom.analysis.job.request.BadJobOption;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SecretScanner;
import java.io.PrintWriter;
import java.io.StringWriter;

/** Tells what the user can put right from a fault of this program. */
public final class Failures {
  private Failures() {}

  /** A stack trace for a bug report, with no password or token in its messages. */
  public static String trace(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return SecretScanner.maskedSentence(trace.toString());
  }

  /** Whether the exception's message is written for the user. */
  public static boolean isExpected(Throwable failure) {
    return failure instanceof EditRefused
        || failure instanceof InputException
        || failure instanceof BadJobOption
        || failure instanceof WriteException
        || failure instanceof HostlistException;
  }
}
