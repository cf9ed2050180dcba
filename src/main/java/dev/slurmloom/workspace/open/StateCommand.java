package dev.slurmloom.workspace.open;

import dev.slurmloom.disk.Disk;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A shell command that the user typed to print the cluster's state, such as {@code ssh head sinfo}.
 * It runs in the home folder, since a design's folder may come from someone else.
 */
public record StateCommand(String line, Duration timeOut, long mostBytes) {
  private static final Duration TIME_OUT = Duration.ofSeconds(20);
  private static final int ERROR_BYTES = 4096;

  /** In a session of its own, nothing can ask at the terminal, and no child can slip away. */
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  public StateCommand(String line) {
    this(line, TIME_OUT, Limits.FILE_BYTES);
  }

  /**
   * Runs it once, with no input. If it is cut off, its children end with it.
   *
   * @throws InputException with the cause, if it fails
   */
  public SourceText run() throws InterruptedException {
    try {
      Process process =
          new ProcessBuilder(words()).directory(new File(System.getProperty("user.home"))).start();
      Thread atExit = new Thread(() -> end(process));
      Runtime.getRuntime().addShutdownHook(atExit);
      boolean done = false;
      try (InputStream out = process.getInputStream();
          InputStream err = process.getErrorStream()) {
        process.getOutputStream().close();
        try {
          SourceText printed = collect(process, out, err);
          done = true;
          return printed;
        } finally {
          // Before the pipes close, which would end the shell and leave its children behind.
          if (!done) {
            end(process);
          }
        }
      } finally {
        Runtime.getRuntime().removeShutdownHook(atExit);
      }
    } catch (IOException e) {
      throw new InputException("it cannot be run: " + Disk.reason(e), e);
    }
  }

  private List<String> words() {
    if (File.separatorChar == '\\') {
      return List.of("cmd", "/c", line);
    }
    return Files.isExecutable(SETSID)
        ? List.of(SETSID.toString(), "/bin/sh", "-c", line)
        : List.of("/bin/sh", "-c", line);
  }

  /** Never blocks on a pipe, which a child such as ssh's master may hold open for hours. */
  private SourceText collect(Process process, InputStream out, InputStream err)
      throws IOException, InterruptedException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    String complaint = "";
    long deadline = System.nanoTime() + timeOut.toNanos();
    for (boolean ended = false; !ended || out.available() > 0; ) {
      ended = process.waitFor(out.available() > 0 ? 0 : 5, TimeUnit.MILLISECONDS);
      printed.write(out.readNBytes(out.available()));
      complaint += Bytes.raw(err.readNBytes(err.available()));
      complaint = complaint.substring(Math.max(0, complaint.length() - ERROR_BYTES));
      if (printed.size() > mostBytes) {
        throw new InputException(
            "it printed more than the limit of " + Words.memory(mostBytes >> 20));
      }
      if (System.nanoTime() - deadline > 0) {
        throw new InputException(
            "it did not end within " + timeOut.toSeconds() + " s" + lastLine(complaint));
      }
    }
    if (process.exitValue() != 0) {
      throw new InputException("it ended with status " + process.exitValue() + lastLine(complaint));
    }
    return new SourceText("the command's output", Bytes.raw(printed.toByteArray()));
  }

  private static String lastLine(String raw) {
    return Bytes.decode(raw)
        .lines()
        .filter(text -> !text.isBlank())
        .reduce((_, last) -> last)
        .map(
            last ->
                ": " + last.strip().replaceAll("\\p{Cntrl}", " ").replaceFirst("(.{200}).+", "$1…"))
        .orElse("");
  }

  private static void end(Process process) {
    List<ProcessHandle> children = process.descendants().toList();
    if (Files.isExecutable(SETSID)) {
      try {
        new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + process.pid() + " 2>/dev/null")
            .start()
            .onExit()
            .join();
      } catch (IOException _) {
        // Those that are still its descendants are ended below.
      }
    }
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }
}
