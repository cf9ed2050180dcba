package dev.slurmloom.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One call of the command line, in this process. */
public record Run(int status, String out, String err) {
  /** Arguments may be paths or anything else that prints. */
  public static Run of(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int status =
        Commands.run(words, new PrintWriter(out), new PrintWriter(err, true), WindowOpener.NONE);
    return new Run(status, out.toString(), err.toString());
  }

  public JsonNode json() {
    return JsonMapper.shared().readTree(out);
  }
}
