package dev.slurmloom.edit.splice;

import dev.slurmloom.syntax.ConfLine;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pairs of a line that is yet to be written to a key=value file. */
public record NewConfLine(List<Map.Entry<String, String>> pairs) {
  public static NewConfLine of(String key, String value) {
    return new NewConfLine(List.of(Map.entry(key, value)));
  }

  public NewConfLine with(String key, String value) {
    return new NewConfLine(
        Stream.concat(pairs.stream(), Stream.of(Map.entry(key, value))).toList());
  }

  /** The line's bytes without a line end, indented, spelt and spaced like a line beside it. */
  public String raw(@Nullable ConfLine model) {
    StringBuilder out = new StringBuilder(model == null ? "" : ConfText.indent(model));
    for (int i = 0; i < pairs.size(); i++) {
      if (i > 0) {
        out.append(model == null ? " " : ConfText.gapBefore(model, i, out.length()));
      }
      out.append(ConfText.pair(model, pairs.get(i).getKey(), pairs.get(i).getValue()));
    }
    return out.toString();
  }
}
