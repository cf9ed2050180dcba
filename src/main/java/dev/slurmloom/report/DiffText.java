package dev.slurmloom.report;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.workspace.save.FileChange;
import java.util.List;

/** Changed files as a unified diff. */
public final class DiffText {
  private DiffText() {}

  public static String of(List<FileChange> changes, Terminal terminal) {
    StringBuilder out = new StringBuilder();
    for (FileChange change : changes) {
      for (String raw : change.patchLines()) {
        boolean crlf = raw.endsWith("\r");
        String line = Bytes.decode(crlf ? raw.substring(0, raw.length() - 1) : raw);
        out.append(
                switch (line.charAt(0)) {
                  case '+' -> terminal.green(line);
                  case '-' -> terminal.red(line);
                  case '@', '#' -> terminal.faint(line);
                  default -> Terminal.plain(line);
                })
            .append(crlf ? "\r\n" : "\n");
      }
    }
    return out.toString();
  }
}
