package dev.slurmloom.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.workspace.request.RequestOutcome;
import dev.slurmloom.workspace.save.FileChange;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What {@code edit} prints. Scripts depend on the JSON names: add to them, never change them.
 *
 * @param blocked whether new errors keep the edit from being made
 */
public record EditReport(RequestOutcome outcome, boolean blocked, boolean written) {
  record Result(
      @JsonUnwrapped ComparisonJson.Result meaning,
      boolean changed,
      boolean written,
      boolean blocked,
      List<String> files,
      String diff) {}

  public String json() {
    return Json.write(
        new Result(
            ComparisonJson.result(outcome.meaning(), null),
            !outcome.files().isEmpty() && !blocked,
            written,
            blocked,
            outcome.files().stream().map(FileChange::path).toList(),
            new String(FileChange.patch(outcome.files()), StandardCharsets.UTF_8)));
  }

  /** A patch, and after it what the change means, which patch and git apply pass over. */
  public String text(Terminal terminal) {
    return outcome.files().isEmpty()
        ? ""
        : DiffText.of(outcome.files(), terminal)
            + "\n"
            + ComparisonText.of(outcome.meaning(), terminal);
  }

  /** What became of the files, for standard error. */
  public String verdict() {
    String files = outcome.files().stream().map(FileChange::path).collect(Collectors.joining(", "));
    if (files.isEmpty()) {
      return "nothing to change";
    }
    if (blocked) {
      return "the edit brings a fatal finding or an error, so nothing is written; --force allows"
          + " it";
    }
    return written ? "wrote " + files : "nothing is written; --write changes " + files;
  }
}
